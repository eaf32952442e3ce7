import { expect, test } from "vitest";
import { RESULT_BUDGET } from "../../src/agent/budget.ts";
import { callTool } from "../../src/agent/calls.ts";
import { nudgedBanquet } from "../support/knocked.ts";
import { clinic, nudge, workspaceOn } from "../support/workspace.ts";

async function stage(workspace, input) {
  const result = await callTool(workspace, "stage_layout_patch", { baseRevision: workspace.state.revision, ...input });
  expect(JSON.stringify(result).length).toBeLessThanOrEqual(RESULT_BUDGET);
  return result;
}

test("a finding from the audit is fixed by its id, and the move says why", async () => {
  const workspace = workspaceOn(clinic);
  const { findings } = await callTool(workspace, "run_route_audit", { filter: { item: "cabinet" } });
  const { changes, verdict } = await stage(workspace, { repair: { finding: findings[0].id } });
  expect(changes).toEqual([
    expect.stringMatching(/^Reception desk moves .* Opens the route .* from 650 mm to 9\d\d mm/),
  ]);
  expect(verdict).toBe("fail");
});

test("choices are listed without staging, and one is staged by its aim", async () => {
  const workspace = workspaceOn(nudgedBanquet("essentials"));
  const { choices } = await stage(workspace, { repair: { listChoices: true } });
  expect(workspace.state.proposal).toBeUndefined();
  const { changes } = await stage(workspace, { repair: { aim: choices[1].aim } });
  expect(changes).toEqual([expect.stringContaining("Table 9 moves 900 mm left and 500 mm up")]);
});

test("a partial repair tells the agent which lock would help", async () => {
  const workspace = workspaceOn(clinic);
  workspace.edit([{ type: "lock", ids: ["pallet"] }], "Lock");
  expect((await stage(workspace, {})).summary).toContain("Unlock Delivery pallet, and the problem left can be fixed.");
});

test("planning again keeps to the items that were asked for, less any that have gone", async () => {
  const workspace = workspaceOn(clinic);
  await stage(workspace, { repair: { within: ["pallet", "cabinet"] } });
  workspace.edit([{ type: "remove", ids: ["cabinet"] }], "Remove");
  const { proposal } = await workspace.planAgain();
  expect(proposal.lines.map(({ name }) => name)).toEqual(["Delivery pallet"]);
});

test.each([
  { repair: { finding: "nothing" } },
  { repair: { within: ["nothing"] } },
  { repair: {}, changes: nudge("pallet") },
])("%j is refused", async (input) => {
  expect(await stage(workspaceOn(clinic), input)).toMatchObject({ code: "INVALID_INPUT" });
});
