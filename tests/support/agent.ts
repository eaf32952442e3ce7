import { expect } from "vitest";
import galaFile from "../../layouts/gala.json" with { type: "json" };
import { RESULT_BUDGET } from "../../src/agent/budget.ts";
import { callTool } from "../../src/agent/calls.ts";
import { loadPlan } from "../../src/plan/parse.ts";
import { solvers } from "./solvers.ts";
import { workspaceOn } from "./workspace.ts";

export const gala = loadPlan(galaFile);

/** An agent at a workspace. Every result that it gets is held to the contract's shape and to the budget. */
export function agentOn(plan, services?) {
  const workspace = workspaceOn(plan, { solvers, ...services });
  const pointed = [];
  const screen = { attention: {}, point: (at) => pointed.push(at) };
  async function call(name, input?, signal?) {
    const result = await callTool(workspace, name, input, { signal, screen });
    expect(result).toMatchObject({ summary: expect.stringMatching(/[.…]”?$/), revision: workspace.state.revision });
    expect(result.isError).toBe(result.ok ? undefined : true);
    expect(JSON.stringify(result).length, `${name}: ${result.summary}`).toBeLessThanOrEqual(RESULT_BUDGET);
    return result;
  }
  async function allPages(name, input, list) {
    const first = await call(name, input);
    const entries = first[list];
    for (let page = 2; page <= first.pages; page++) entries.push(...(await call(name, { ...input, page }))[list]);
    return entries;
  }
  /** Calls a staging tool against the plan as it stands. */
  const propose = (name, input = {}, signal?) =>
    call(name, { baseRevision: workspace.state.revision, ...input }, signal);
  const stage = (changes?, signal?) => propose("stage_layout_patch", { changes }, signal);
  const stageGuests = (...changes) => propose("stage_guest_changes", { changes });
  /** The person ticks every line and approves, and the agent applies. */
  async function approveAll() {
    await workspace.tick(workspace.state.proposal.unticked, true);
    const proposalHash = workspace.state.proposal.hash;
    workspace.approve(proposalHash);
    return call("apply_layout_patch", { proposalHash });
  }
  return { workspace, screen, pointed, call, allPages, propose, stage, stageGuests, approveAll };
}
