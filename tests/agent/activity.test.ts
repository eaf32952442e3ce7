import { expect, test } from "vitest";
import { callTool } from "../../src/agent/calls.ts";
import { recordOf } from "../../src/agent/record.ts";
import { runTask, TASKS } from "../../src/agent/tasks.ts";
import { activitySince, entrySchema, MAX_ENTRIES } from "../../src/workspace/activity.ts";
import { clinic, dinner, nudge, staged, workspaceOn } from "../support/workspace.ts";

const feedOf = (entries) => entries.map(({ by, text }) => `${by}: ${text}`);
const stage = (workspace, input, baseRevision = workspace.state.revision) =>
  callTool(workspace, "stage_layout_patch", { baseRevision, ...input });

test("one feed tells who did what, survives a reload, and can be read from a revision on", async () => {
  const workspace = workspaceOn();
  for (const _held of [1, 2, 3]) workspace.edit(nudge("t1", 10), "Nudge");
  const { revision } = workspace.state;
  const { proposalHash } = await stage(workspace, { changes: nudge("bar") });
  workspace.approve(proposalHash);
  await callTool(workspace, "apply_layout_patch", { proposalHash });
  workspace.undo();
  await workspace.open(JSON.parse(JSON.stringify(workspace.snapshot())));
  const { activity } = workspace.state;
  expect(feedOf(activity)).toEqual([
    "person: Table 1 moves 30 mm right.",
    "agent: Proposed 1 change.",
    "agent: Used “Propose a change”.",
    "person: Approved 1 change.",
    "agent: Applied the proposal: Bar moves 100 mm right.",
    "agent: Used “Apply the approved proposal”.",
    "person: Undo: Bar moves 100 mm left.",
  ]);
  expect(entrySchema.parse(activity[2]).call).toMatchObject({
    input: { changes: nudge("bar") },
    result: { proposalHash },
    milliseconds: expect.any(Number),
  });
  expect(activitySince(activity, revision)).toEqual(activity.slice(1));
});

test("it is bounded, in entries and in the size of each", async () => {
  const workspace = workspaceOn();
  for (let count = 0; count < MAX_ENTRIES; count++) await callTool(workspace, "none", {});
  await stage(workspace, { changes: Array(5_000).fill({ type: "x".repeat(5_000) }) });
  expect(workspace.state.activity).toHaveLength(MAX_ENTRIES);
  expect(JSON.stringify(workspace.state.activity.at(-1)).length).toBeLessThan(8_000);
});

test("STATE_CHANGED says what the person changed, unticked or dismissed", async () => {
  const workspace = workspaceOn();
  const { revision } = workspace.state;
  workspace.edit([{ type: "lock", ids: ["bar"] }], "Lock");
  expect((await stage(workspace, {}, revision)).summary).toContain("By the person: Bar is locked.");

  const { hash: proposalHash } = await staged(workspace, [...nudge("t1"), ...nudge("t2")]);
  const applying = async () => (await callTool(workspace, "apply_layout_patch", { proposalHash })).summary;
  workspace.tick(["items:t1"], false);
  expect(await applying()).toContain("Unticked: 1 of 2 changes.");
  workspace.dismiss("Table 2 stays by the window");
  expect(await applying()).toContain("The person dismissed the proposal: “Table 2 stays by the window”");
  expect((await callTool(workspace, "get_layout_state", {})).summary).toContain("stays by the window");

  await workspace.open({ plan: clinic });
  expect((await stage(workspace, {}, revision)).summary).toContain("a plan was opened");
});

test("it never holds a note, a contact detail, or anyone's diet or need", async () => {
  const workspace = workspaceOn();
  const particulars = { diet: ["halal"], needs: ["hoist"], notes: "owes us", email: "di@x.test", wheelchair: true };
  const withDi = { ...dinner, guests: [...dinner.guests, { id: "di", name: "Di", ...particulars }], rules: [] };
  workspace.edit([{ type: "replace", plan: withDi }], "Mark Di as halal");
  workspace.undo();
  await stage(workspace, { changes: [{ type: "add-guests", guests: withDi.guests }], reason: "Di,halal\nEd,hoist" });
  await stage(workspace, { changes: [{ type: "update", ids: ["t2"], set: { notes: "owes us" } }] });
  const { hash } = await staged(workspace, [{ type: "replace", plan: withDi }]);
  workspace.approve(hash);
  await workspace.apply(hash);
  const feed = JSON.stringify(workspace.state.activity);
  expect(feed).toContain("Di joins the guest list");
  expect(feed).not.toMatch(/halal|hoist|owes|x\.test|wheelchair|coeliac|divorce/);
  const result = { ok: true, guests: withDi.guests };
  expect(JSON.stringify(recordOf({ coercions: [], tool: "find", input: {}, result }))).not.toMatch(
    /halal|hoist|owes|wheelchair/,
  );
});

test("an agent may start over, but never discards what the person asked for", async () => {
  const workspace = workspaceOn();
  await stage(workspace, { changes: nudge("t1") });
  expect((await stage(workspace, { changes: nudge("t2"), startOver: true })).changes).toHaveLength(1);
  await workspace.stage(workspace.state.revision, { askedBy: "person", commands: nudge("bar") });
  expect(await stage(workspace, { changes: nudge("t1"), startOver: true })).toMatchObject({ code: "NOT_ALLOWED" });
});

test.each([
  [clinic, ["run_route_audit", "stage_layout_patch"]],
  [dinner, ["run_route_audit"]],
])("Audit and fix stages only if something fails, and is recorded as the person's (%#)", async (plan, tools) => {
  const workspace = workspaceOn(plan);
  const result = await runTask(TASKS[0], (tool, input) => callTool(workspace, tool, input, { via: "task" }));
  expect(result).toMatchObject({ ok: true, verdict: "pass" });
  expect(workspace.state.activity.flatMap(({ call }) => call?.tool ?? [])).toEqual(tools);
  expect(workspace.state.activity.map(({ by }) => by)).not.toContain("agent");
  expect(workspace.state.plan).toBe(plan);
});
