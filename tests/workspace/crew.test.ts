import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dispatch } from "../../src/commands/dispatch.ts";
import { auditRota } from "../../src/crew/audit.ts";
import { linesOf } from "../../src/workspace/lines.ts";
import { describeEffect } from "../../src/workspace/words.ts";
import { clinic, staged, workspaceOn } from "../support/workspace.ts";

const linesFor = (commands, plan = clinic) => {
  const outcome = dispatch(plan, commands, "agent");
  if (!outcome.ok) throw new Error(outcome.message);
  return linesOf(plan, outcome.patch);
};
const worker = (id, fields) => [{ type: "update-workers", workers: [{ id, ...fields }] }];
const loose = clinic.assignments.filter(({ pinned }) => !pinned);
const shift =
  clinic.shifts.find(
    ({ id, headcount }) => headcount > 1 && !clinic.assignments.some((a) => a.shift === id && a.pinned),
  ) ?? clinic.shifts[1];

async function solved(workspace, options) {
  const result = await workspace.solve(workspace.state.revision, { askedBy: "agent", solved: { by: "rota", options } });
  if (!result.ok) throw new Error(result.message);
  return result.proposal;
}

describe("lines", () => {
  test.each([
    ["amara", { timeOff: null }],
    ["joel", { under18: null }],
    ["joel", { available: null }],
    ["dilnoza", { certificates: [{ name: "Keyholder" }] }],
    ["bethan", { certificates: [{ name: "Children's vaccination" }] }],
    ["dilnoza", { roles: ["Vaccinator", "Nurse"] }],
    ["farah", { maxHours: 40 }],
    ["farah", { contractedHours: 2 }],
  ])("marks %s's %j", (id, fields) => expect(linesFor(worker(id, fields))[0].weakens).toBeTruthy());

  test.each([
    ["dilnoza", { timeOff: [{ date: "2027-03-10" }] }],
    ["dilnoza", { under18: true, maxHours: 20, roles: ["vaccinator"], available: [{ from: "09:00" }] }],
    ["amara", { certificates: [{ name: "Keyholder", expires: "2028-01-01" }] }],
  ])("does not mark %s's %j", (id, fields) => expect(linesFor(worker(id, fields))[0].weakens).toBeUndefined());

  test("marks a shift that asks for less, and a newcomer only if they are put to work", () => {
    const plan = { ...clinic, shifts: [{ ...shift, headcount: 2 }], assignments: [] };
    const marked = (commands) => linesFor(commands, plan).some(({ weakens }) => weakens);
    expect(marked([{ type: "update-shifts", shifts: [{ id: shift.id, headcount: 1 }] }])).toBe(true);
    expect(marked([{ type: "update-shifts", shifts: [{ id: shift.id, headcount: 3 }] }])).toBe(false);
    expect(marked([{ type: "remove-shifts", ids: [shift.id] }])).toBe(true);
    const join = { type: "add-workers", workers: [{ id: "zed", name: "Zed", roles: [shift.role] }] };
    expect(marked([join])).toBe(false);
    const lines = linesFor([join, { type: "assign", places: [{ shift: shift.id, worker: "zed" }] }], plan);
    expect(lines.map(({ weakens, needs }) => [Boolean(weakens), needs])).toEqual([
      [true, []],
      [false, ["workers:zed"]],
    ]);
  });

  test("pay, emails and notes are only ever in a line's detail", () => {
    const commands = worker("amara", { payRate: 77.75, email: "a@example.org", notes: "unwell" });
    const [{ detail, ...rest }] = linesFor(commands);
    expect(detail).toBe("Pay: 77.75 (was 24.5) · Email: a@example.org (was none) · Notes: unwell (was none)");
    const workspace = workspaceOn(clinic);
    workspace.edit(commands, "Edit");
    expect(JSON.stringify([rest, workspace.state.activity])).not.toMatch(/77\.75|example|unwell/);
    expect(workspace.state.activity[0].text).toBe("Amara Nwosu has their details changed.");
  });

  test("a swap's halves need each other, and a leaver's places go with their line", () => {
    const [a] = loose;
    const b = loose.findLast((other) => other.worker !== a.worker);
    const places = [
      { shift: a.shift, worker: b.worker, replaces: a.id },
      { shift: b.shift, worker: a.worker, replaces: b.id },
    ];
    const [first, second] = linesFor([{ type: "assign", places }]);
    expect([first.needs, second.needs]).toEqual([[second.id], [first.id]]);
    const lines = linesFor([{ type: "remove-workers", ids: ["dilnoza"] }]);
    expect(lines).toHaveLength(1);
    expect(lines[0].covers).toHaveLength(1 + loose.filter(({ worker }) => worker === "dilnoza").length);
  });
});

describe("solving", () => {
  test("filling gives each line a reason, says why a place stays open, and its effect follows the ticks", async () => {
    const workspace = workspaceOn(clinic);
    const { lines, parts, effect } = await solved(workspace, { task: "fill" });
    expect(lines.every(({ reason }) => /that week/.test(reason))).toBe(true);
    expect(parts[0].summary).toMatch(/has 1 open place\. \w+/);
    expect(effect.rota).toMatchObject({ alone: true, after: { open: 1 }, breaks: [] });
    await workspace.tick([lines[0].id, lines[1].id], false);
    const { after } = workspace.state.proposal.effect.rota;
    expect(after.open).toBe(3);
    expect(after.wages).toBeLessThan(effect.rota.after.wages);
    expect(describeEffect(effect)).toMatch(/^In the rota, it fixes/);
  });

  test("filling again round unticked lines, and planning again after an edit, keep them unticked", async () => {
    const workspace = workspaceOn(clinic);
    const { lines } = await solved(workspace, { task: "fill" });
    await workspace.tick([lines[0].id], false);
    expect((await solved(workspace, { task: "fill", objective: "cost" })).unticked).toEqual([lines[0].id]);
    const { shift, worker } = workspace.state.proposal.plan.assignments.at(-3);
    workspace.edit([{ type: "assign", places: [{ shift, worker }] }], "Assign");
    const again = await workspace.planAgain();
    expect(again.proposal.unticked).toHaveLength(1);
    expect(again.proposal.lines.every(({ reason }) => reason)).toBe(true);
  });

  test("mending clears the short rest and says so; an absence brings its time off", async () => {
    const mend = await solved(workspaceOn(clinic), { task: "mend" });
    expect(mend.lines.map(({ reason }) => reason).join()).toMatch(/9 hours/);
    expect(mend.effect.rota.after.breaches).toBe(0);
    const { worker, shift } = loose[0];
    const { date } = clinic.shifts.find(({ id }) => id === shift);
    const cover = await solved(workspaceOn(clinic), { task: "absence", worker, timeOff: { date } });
    expect(cover.lines[0].id).toBe(`workers:${worker}`);
    expect(cover.plan.assignments.some((one) => one.worker === worker && one.shift === shift)).toBe(false);
  });

  test("says why when nothing can be filled", async () => {
    const { plan } = await solved(workspaceOn(clinic), { task: "fill" });
    await expect(solved(workspaceOn(plan), { task: "fill" })).rejects.toThrow(/1 open place/);
  });

  test("a place left more open than it was counts as broken", async () => {
    const { effect } = await staged(workspaceOn(clinic), [{ type: "unassign", ids: [loose[0].id] }]);
    expect(effect.rota.breaks.map(({ id }) => id)).toContain(`open:${loose[0].shift}`);
  });

  test("whichever of a solver's lines are unticked, nobody gains a breach", async () => {
    const workspace = workspaceOn(clinic);
    await solved(workspace, { task: "mend" });
    const ids = (await solved(workspace, { task: "fill" })).lines.map(({ id }) => id);
    const had = auditRota(clinic).findings.map(({ id }) => id);
    await fc.assert(
      fc.asyncProperty(fc.subarray(ids), async (unticked) => {
        await workspace.tick(ids, true);
        expect((await workspace.tick(unticked, false)).ok).toBe(true);
        const { findings } = auditRota(workspace.state.proposal.plan);
        expect(
          findings.filter(({ id, level, rule }) => level === "fail" && rule !== "cover" && !had.includes(id)),
        ).toEqual([]);
      }),
      { numRuns: 15, seed: 1 },
    );
  });
});
