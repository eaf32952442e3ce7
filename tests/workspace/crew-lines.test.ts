import fc from "fast-check";
import { expect, test } from "vitest";
import { dispatch, dispatchPlan } from "../../src/commands/dispatch.ts";
import { diff } from "../../src/plan/patch.ts";
import { keyOf, realChanges } from "../../src/workspace/changes.ts";
import { tickedPlan } from "../../src/workspace/draft.ts";
import { linesOf } from "../../src/workspace/lines.ts";
import { withTicks } from "../../src/workspace/ticks.ts";
import { clinic, dinner, staged, workspaceOn } from "../support/workspace.ts";

const shifts = clinic.shifts.slice(2, 7);
const small = {
  ...clinic,
  shifts,
  assignments: clinic.assignments.filter(({ shift }) => shifts.some(({ id }) => id === shift)),
};
const linesFor = (commands, plan = small) => linesOf(plan, dispatch(plan, commands, "agent").patch);

const worker = fc.constantFrom(...new Set(small.assignments.map(({ worker }) => worker)), "nell", "zed");
const shift = fc.constantFrom(...shifts.map(({ id }) => id), "extra");
const assignment = fc.constantFrom(...small.assignments.map(({ id }) => id), "assignment-1");
const ofWorker = fc.constantFrom(
  ...[{ name: "Renamed" }, { email: "a@example.org" }, { roles: ["Cook"] }, { certificates: [{ name: "Fire" }] }],
  ...[{ contractedHours: 1 }, { maxHours: 2 }, { payRate: 3 }, { under18: true }, { available: [] }, { notes: "n" }],
  ...[{ timeOff: [{ date: "2027-03-08" }] }, { prefers: [{}] }, { avoids: [{}] }],
);
const ofShift = fc.constantFrom(
  ...[{ date: "2027-03-20" }, { start: "05:00" }, { end: "23:00" }, { role: "Cook" }, { headcount: 3 }],
  ...[{ at: "waiting-area" }, { at: null }, { certificates: ["Fire"] }, { breakMinutes: 5 }],
);
const command = fc.oneof(
  fc.constant({ type: "add-workers", workers: [{ id: "zed", name: "Zed", roles: [] }] }),
  fc.constant({ type: "add-shifts", shifts: [{ ...shifts[0], id: "extra" }] }),
  fc.constant({ type: "remove", ids: ["booth-1"] }),
  fc.tuple(worker, ofWorker).map(([id, fields]) => ({ type: "update-workers", workers: [{ id, ...fields }] })),
  fc.tuple(shift, ofShift).map(([id, fields]) => ({ type: "update-shifts", shifts: [{ id, ...fields }] })),
  worker.map((id) => ({ type: "remove-workers", ids: [id] })),
  shift.map((id) => ({ type: "remove-shifts", ids: [id] })),
  shift.map((id) => ({ type: "repeat-shifts", ids: [id], dates: ["2027-03-09"] })),
  assignment.map((id) => ({ type: "unassign", ids: [id] })),
  assignment.map((id) => ({ type: "pin-assignments", ids: [id] })),
  {
    weight: 6,
    arbitrary: fc
      .record({ shift, worker, replaces: assignment }, { requiredKeys: ["shift", "worker"] })
      .map((place) => ({ type: "assign", places: [{ ...place }] })),
  },
);

test("every change to a crew has exactly one line, and any choice of lines makes a plan", () => {
  const ticks = fc.array(fc.boolean(), { minLength: 30, maxLength: 30 });
  fc.assert(
    fc.property(fc.array(command, { minLength: 4, maxLength: 14 }), ticks, (commands, ticks) => {
      const whole = commands.reduce((plan, each) => dispatch(plan, [each], "agent").plan ?? plan, small);
      const offered = diff(small, whole);
      const lines = linesOf(small, offered);
      expect(lines.flatMap(({ covers }) => covers).sort()).toEqual(realChanges(offered).map(keyOf).sort());
      for (const { action, detail } of lines) if (/ changed$/.test(action)) expect(detail).toBeTruthy();
      const ids = lines.filter((_, index) => ticks[index]).map(({ id }) => id);
      const ticked = tickedPlan(small, { parts: [], offered, lines, unticked: withTicks(lines, [], ids, false) });
      expect(dispatchPlan(small, ticked, "agent").message).toBeUndefined();
    }),
    { numRuns: 150, seed: 1 },
  );
});

test("a line tells of a pin that comes with a place, and of the places that go with a person or a shift", () => {
  const give = { type: "assign", places: [{ shift: shifts[0].id, worker: "nell" }] };
  const [pinned] = linesFor([give, { type: "pin-assignments", ids: ["assignment-1"] }]);
  expect(pinned.action).toMatch(/^works .*, and is pinned there$/);
  const [{ shift, worker }] = small.assignments;
  expect(linesFor([{ type: "remove-workers", ids: [worker] }])[0].action).toBe(
    "leaves the crew, and comes off 1 shift",
  );
  expect(linesFor([{ type: "remove-shifts", ids: [shift] }])[0].action).toBe("is dropped, with 1 person on it");
});

test("coming to a shift needs the change to its hours", () => {
  const { id } = shifts[0];
  const plan = { ...small, assignments: [] };
  const give = { type: "assign", places: [{ shift: id, worker: "nell" }] };
  const lines = linesFor([{ type: "update-shifts", shifts: [{ id, start: "09:00" }] }, give], plan);
  expect(lines.at(-1).needs).toEqual([`shifts:${id}`]);
});

test("starting a rota has a line, and is about the crew alone", async () => {
  const rota = { timeZone: "Europe/Paris", budget: 900 };
  const { lines, effect } = await staged(workspaceOn(dinner), [{ type: "set-rota", rota }]);
  expect(lines).toMatchObject([{ action: "is started, in the time zone Europe/Paris", detail: "Budget: 900" }]);
  expect(effect.rota.alone).toBe(true);
});
