import { auditRota, loadPlan } from "../../src/index.ts";
import { smallHall } from "../support/small-hall.ts";

/** "8 07:00-15:00" is a server's shift on 8 March 2027, a Monday. */
export function shift(when, fields = {}) {
  const [day, start, end] = when.split(/[ -]/);
  return {
    id: when,
    date: `2027-03-${day.padStart(2, "0")}`,
    start,
    end,
    role: "Server",
    headcount: 1,
    breakMinutes: 30,
    ...fields,
  };
}

export const worker = (id, fields = {}) => ({ id, name: id, roles: ["Server"], ...fields });

/** `given` has the ids of each worker's shifts. */
export const rota = (workers, shifts, given = {}, settings = {}) =>
  loadPlan(
    smallHall({
      rota: { timeZone: "Europe/London", ...settings },
      workers,
      shifts: shifts.map((each) => (typeof each === "string" ? shift(each) : each)),
      assignments: Object.entries(given).flatMap(([worker, ids]) =>
        ids.map((shift) => ({ id: `${worker} ${shift}`, shift, worker })),
      ),
    }),
  );

export const failures = (plan) => auditRota(plan).findings.filter(({ level }) => level === "fail");
export const whoWorks = (plan, id) => plan.assignments.filter(({ shift }) => shift === id).map(({ worker }) => worker);
