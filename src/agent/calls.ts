import { checked, InputError, quoted } from "../plan/input-error.ts";
import { PLAN_CHANGED, refuse, type WorkspaceRefusal } from "../workspace/refusal.ts";
import type { WorkspaceState } from "../workspace/state.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { clipped, sentences } from "./budget.ts";
import { describeChangesSince, describeProposal } from "./news.ts";
import { recordOf } from "./record.ts";
import type { AgentWorkspace, Code, Success, Tool, ToolResult, Via } from "./tool.ts";
import { TOOLS } from "./tools.ts";

/** The command layer's own refusals already say what to do. */
const NEXT_STEPS: Partial<Record<Code, string>> = {
  STATE_CHANGED: "Call get_layout_state, and go on from what it says.",
  NOT_APPROVED: "Ask the person to review it and press Approve, then call again. No tool can approve.",
  NO_REPAIR: "Stage changes of your own, or ask the person what may give way.",
  INVALID_INPUT: "Correct the input and call again.",
  CANCELLED: "Call again if it is still wanted.",
  FAILED: "Call again, and tell the person if it fails twice.",
};

function refusalFor(error: unknown, signal?: AbortSignal): { ok: false; code: Code; message: string } {
  if (signal?.aborted) return { ok: false, code: "CANCELLED", message: "The call was cancelled, and changed nothing." };
  if (error instanceof InputError) return refuse("INVALID_INPUT", error.message);
  return { ok: false, code: "FAILED", message: `The call failed, and changed nothing (${String(error)}).` };
}

/** Tools are handed this and never the workspace, so approving, ticking and editing are out of their reach. */
function reachOf(workspace: Workspace, via?: Via): AgentWorkspace {
  // The console stands in for an agent, down to applying after approval. A task is simply the person's request.
  const askedBy = via === "task" ? "person" : "agent";
  const titled = via !== "task" && { title: via ? "Staged from the console" : "Proposed by the agent" };
  return {
    get state(): WorkspaceState {
      return workspace.state;
    },
    audit: (plan) => workspace.audit(plan),
    stage: (revision, offer, signal) => workspace.stage(revision, { ...offer, ...titled, askedBy }, signal),
    solve: (revision, search, signal) => workspace.solve(revision, { ...search, ...titled, askedBy }, signal),
    apply: (hash, signal) => workspace.apply(hash, via ? "person" : "agent", signal),
    repairChoices: (request, signal) => workspace.repairChoices(request, signal),
    receipt: (signal) => workspace.receipt(signal),
  };
}

async function run(
  workspace: AgentWorkspace,
  tool: Tool | undefined,
  input: unknown,
  signal?: AbortSignal,
): Promise<Success | WorkspaceRefusal> {
  signal?.throwIfAborted();
  if (!tool) throw new InputError(`The tools are ${TOOLS.map(({ name }) => quoted(name)).join(", ")}.`);
  // Work on an old plan is refused as such, whatever else may be wrong with it.
  const { baseRevision } = Object(input);
  const isBound = "baseRevision" in tool.schema.shape && typeof baseRevision === "number";
  if (isBound && baseRevision !== workspace.state.revision) return PLAN_CHANGED;
  return tool.run(workspace, checked(tool.schema, input ?? {}, "The input"), signal);
}

/** What the caller has missed: since the revision that it gave, or else since the proposal was made. */
function newsFor(state: WorkspaceState, input: unknown, calledAt: number): string {
  const { baseRevision } = Object(input);
  if (typeof baseRevision === "number") return describeChangesSince(state, baseRevision);
  return sentences(describeChangesSince(state, state.proposal?.baseRevision ?? calledAt), describeProposal(state));
}

/** The one way to call a tool. It takes any input, never rejects, is safe when calls overlap, and leaves a record. */
export async function callTool(
  workspace: Workspace,
  name: string,
  input: unknown,
  signal?: AbortSignal,
  via?: Via,
): Promise<ToolResult> {
  const started = performance.now();
  if (workspace.state.proposal?.checking) await workspace.settled();
  const { revision: calledAt, openedAt } = workspace.state;
  const tool = TOOLS.find((candidate) => candidate.name === name);
  const outcome = await run(reachOf(workspace, via), tool, input, signal).catch((error) => refusalFor(error, signal));
  const { state } = workspace;
  const told = ({ code, message }: { code: Code; message: string }): ToolResult => {
    const news = code === "STATE_CHANGED" && newsFor(state, input, calledAt);
    const summary = sentences(clipped(message, 1_000), news, NEXT_STEPS[code]);
    return { ok: false, isError: true, code, summary, revision: state.revision };
  };
  const result = outcome.ok ? outcome : told(outcome);
  const milliseconds = Math.round(performance.now() - started);
  // A call on one plan has no place in the record of another.
  if (state.openedAt === openedAt) {
    workspace.record(recordOf({ tool: name, title: tool?.title, via, input, result, milliseconds }));
  }
  return result;
}
