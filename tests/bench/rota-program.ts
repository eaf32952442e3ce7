import type { Shift, Worker } from "../../src/plan/crew.ts";
import type { Plan } from "../../src/plan/plan.ts";

const DAYS = ["sun", "mon", "tue", "wed", "thu", "fri", "sat"];
const hourOf = ({ date }: Shift, time: string): number => Date.parse(`${date}T${time}Z`) / 3.6e6;
const start = (shift: Shift): number => hourOf(shift, shift.start);
const end = (shift: Shift): number => hourOf(shift, shift.end);
const worked = (shift: Shift): number => end(shift) - start(shift) - (shift.breakMinutes ?? 0) / 60;

const canWork = (worker: Worker, shift: Shift): boolean =>
  worker.roles.includes(shift.role) &&
  (worker.available?.[0].days?.some((day) => day === DAYS[new Date(shift.date).getUTCDay()]) ?? true) &&
  worker.timeOff?.[0].date !== shift.date &&
  !(worker.under18 && (shift.end > "22:00" || (worked(shift) > 4.5 && !shift.breakMinutes)));

/**
 * A `week` under the usual figures as an integer program in LP format, written apart from the solver's own rules.
 * It fills the most places or, given how many to fill, does so at the least cost.
 */
export function rotaProgram({ workers = [], shifts = [] }: Plan, places?: number): string {
  const rows: string[] = [];
  const costs: string[] = [];
  const takers = shifts.map((): string[] => []);
  for (const [w, worker] of workers.entries()) {
    const own = shifts.flatMap((shift, s) => (canWork(worker, shift) ? { shift, s, name: `x${w}_${s}` } : []));
    if (own.length === 0) continue;
    const rate = worker.payRate ?? 0;
    const rest = worker.under18 ? 12 : 11;
    const sum = (some: typeof own, factor = 0): string =>
      some.map(({ shift, name }) => `${factor ? factor * worked(shift) : 1} ${name}`).join(" + ");
    for (const { s, name } of own) takers[s].push(name);
    for (const moment of new Set(own.map(({ shift }) => start(shift)))) {
      rows.push(`${sum(own.filter(({ shift }) => start(shift) <= moment && moment < end(shift) + rest))} <= 1`);
    }
    rows.push(`${sum(own, 1)} <= ${Math.min(worker.maxHours ?? 48, worker.under18 ? 40 : 48)}`);
    rows.push(`${sum(own, 1)} - overtime${w} <= 40`);
    // Rest allows one shift a day, so seven shifts would be seven days in a row.
    rows.push(`${sum(own)} <= 6`);
    costs.push(sum(own, rate), `${rate / 2} overtime${w}`);
  }
  for (const [s, names] of takers.entries())
    if (names.length > 0) rows.push(`${names.join(" + ")} <= ${shifts[s].headcount}`);
  const all = takers.flat();
  const aim = places === undefined ? ["Maximize", all.join(" + ")] : ["Minimize", costs.join(" + ")];
  return [...aim, "Subject To", ...rows, `${all.join(" + ")} >= ${places ?? 0}`, "Binary", ...all, "End"].join("\n");
}
