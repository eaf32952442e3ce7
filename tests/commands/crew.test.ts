import { expect, test } from "vitest";
import { applyPatch, dispatch, invert, withoutPeople } from "../../src/index.ts";
import { rota, shift, whoWorks, worker } from "../crew/crew.ts";
import { smallHall } from "../support/small-hall.ts";

const plan = rota([worker("Ann", { payRate: 12 }), worker("Bo")], [shift("8 09:00-15:00", { id: "mon", at: "desk" })], {
  Ann: ["mon"],
});

function edited(from, command) {
  const outcome = dispatch(from, [command], "person");
  expect(applyPatch(outcome.plan, invert(outcome.patch))).toEqual(from);
  return outcome.plan;
}
const pinned = () => edited(plan, { type: "pin-assignments", ids: ["Ann mon"] });

test("a place changes hands as one change", () => {
  const command = { type: "assign", places: [{ shift: "mon", worker: "Bo", replaces: "Ann mon" }] };
  expect(edited(plan, command).assignments).toEqual([{ id: "Ann mon", shift: "mon", worker: "Bo" }]);
});

test("an update clears with null, and keeps what it leaves out", () =>
  expect(
    edited(plan, { type: "update-workers", workers: [{ id: "Ann", payRate: null, maxHours: 20 }] }).workers[0],
  ).toEqual(worker("Ann", { maxHours: 20 })));

test("a shift repeats without its people, and only where it is not yet", () => {
  const { shifts, assignments } = edited(plan, {
    type: "repeat-shifts",
    ids: ["mon"],
    dates: ["2027-03-08", "2027-03-09"],
  });
  expect(shifts.map(({ date }) => date)).toEqual(["2027-03-08", "2027-03-09"]);
  expect(assignments).toEqual(plan.assignments);
});

test.each([
  { type: "remove-workers", ids: ["Ann"] },
  { type: "remove-shifts", ids: ["mon"] },
  { type: "unassign", ids: ["Ann mon"] },
])("$type opens a place, and an agent may not if it is pinned", (command) => {
  expect(whoWorks(edited(plan, command), "mon")).toEqual([]);
  expect(dispatch(pinned(), [command], "agent")).toMatchObject({ code: "LOCKED" });
});

test.each([
  [{ type: "unpin-assignments", ids: ["Ann mon"] }, "LOCKED"],
  [{ type: "update-shifts", shifts: [{ id: "mon", start: "10:00" }] }, "LOCKED"],
  [{ type: "set-rota", rota: { timeZone: "Europe/London", figures: { rest: 8 } } }, "NOT_ALLOWED"],
])("only a person may do %o", (command, code) => {
  expect(dispatch(pinned(), [command], "agent")).toMatchObject({ code });
  expect(edited(pinned(), command)).not.toEqual(pinned());
});

test("a shift outlives its station", () =>
  expect(edited(plan, { type: "remove", ids: ["desk"] }).shifts[0].at).toBeUndefined());

test.each([
  [plan, { type: "assign", places: [{ shift: "mon", worker: "Ann" }] }, "twice"],
  [plan, { type: "assign", places: [{ shift: "tue", worker: "Bo" }] }, "not a shift of this plan"],
  [plan, { type: "assign", places: [{ shift: "mon", worker: "Cy" }] }, "not in this plan's crew"],
  [plan, { type: "add-shifts", shifts: [shift("9 09:00-09:30")] }, "no longer than its break"],
  [plan, { type: "add-shifts", shifts: [shift("9 09:00-12:00", { at: "t1" })] }, "not a station or zone"],
  [plan, { type: "add-shifts", shifts: [shift("32 09:00-12:00")] }, "must be a date"],
  [plan, { type: "set-rota", rota: { timeZone: "Mars/Olympus" } }, "must be a time zone"],
  [smallHall(), { type: "add-shifts", shifts: [shift("9 09:00-12:00")] }, "needs the venue's time zone"],
])("bad input is refused with its cause (%#)", (from, command, cause) =>
  expect(dispatch(from, [command], "person").message).toContain(cause),
);

test("a plan without its people has no crew", () => expect(withoutPeople(plan)).toEqual(withoutPeople(smallHall())));
