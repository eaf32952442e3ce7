import { clipped } from "../plan/clipped.ts";
import { checked, InputError } from "../plan/input-error.ts";
import { applyPatch } from "../plan/patch.ts";
import type { Plan } from "../plan/plan.ts";
import { PLAN_CHANGED, refuse } from "../workspace/refusal.ts";
import type { WorkspaceState } from "../workspace/state.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { fitting, RESULT_BUDGET, sentences, sharing, sizeOf } from "./budget.ts";
import { type Coercion, coerced, describeCoercion } from "./coerce.ts";
import { AmbiguousName } from "./names.ts";
import { describeChangesSince, describeProposal } from "./news.ts";
import { withoutAddresses } from "./privacy.ts";
import { recordOf } from "./record.ts";
import type { AgentWorkspace, Code, Refused, Screen, Success, Tool, ToolResult, Via } from "./tool.ts";
import { TOOLS } from "./tools.ts";

/** The command layer's own refusals already say what to do. */
const NEXT_STEPS: Partial<Record<Code, string>> = {
  STATE_CHANGED: "Call get_layout_state, and go on from what it says.",
  NOT_APPROVED: "Ask the person to review it and press Approve, then call again. No tool can approve.",
  NO_REPAIR: "Stage changes of your own, or ask the person what may give way.",
  INVALID_INPUT: "Correct the input and call again.",
  AMBIGUOUS: "Ask the person which is meant, and call again with its id.",
  NOT_OFFERED: "Use the tools that are always there.",
  CANCELLED: "Call again if it is still wanted.",
  FAILED: "Call again, and tell the person if it fails twice.",
};

function refusalFor(error: unknown, signal?: AbortSignal): Refused {
  if (signal?.aborted) return { ok: false, code: "CANCELLED", message: "The call was cancelled, and changed nothing." };
  if (error instanceof AmbiguousName) {
    const candidates = fitting(error.candidates, 700);
    const rest = error.candidates.length - candidates.length;
    const message = sentences(error.message, rest > 0 && `The list of candidates leaves out ${rest}.`);
    return { ok: false, code: "AMBIGUOUS", message, details: { candidates } };
  }
  // One that comes back from a worker has lost its class.
  if (error instanceof Error && error.name === "InputError") return refuse("INVALID_INPUT", error.message);
  return { ok: false, code: "FAILED", message: `The call failed, and changed nothing (${String(error)}).` };
}

export interface Caller {
  signal?: AbortSignal;
  via?: Via;
  screen?: Screen;
  /** Told the input once its names have become ids. */
  onRead?(input: unknown): void;
}

const NO_SCREEN: Screen = { attention: {}, point: () => {} };

/** Tools are handed this and never the workspace, so approving, ticking and editing are out of their reach. */
function reachOf(workspace: Workspace, { via, screen = NO_SCREEN }: Caller): AgentWorkspace {
  // The console stands in for an agent, down to applying after approval. A task is simply the person's request.
  const askedBy = via === "task" ? "person" : "agent";
  const titled = via !== "task" && { title: via ? "Staged from the console" : "Proposed by the agent" };
  return {
    get state(): WorkspaceState {
      return workspace.state;
    },
    ...screen,
    audit: (plan) => workspace.audit(plan),
    auditRota: (plan) => workspace.auditRota(plan),
    ask: workspace.ask,
    stage: (revision, offer, signal) => workspace.stage(revision, { ...offer, ...titled, askedBy }, signal),
    solve: (revision, search, signal) => workspace.solve(revision, { ...search, ...titled, askedBy }, signal),
    retract: (revision, lineIds, signal) => workspace.retract(revision, lineIds, via ? "person" : "agent", signal),
    apply: (hash, signal) => workspace.apply(hash, via ? "person" : "agent", signal),
    repairChoices: (request, signal) => workspace.repairChoices(request, signal),
    receipt: (signal) => workspace.receipt(signal),
  };
}

/** Names are looked up in the plan that the call works on. Staging builds on every open line, ticked or not. */
function planNamedBy({ plan, proposal }: WorkspaceState, tool: Tool, input: unknown): Plan {
  const { of, startOver } = Object(input);
  if (proposal?.stale !== false) return plan;
  if (tool.effect === "reads" && "of" in tool.schema.shape) return of === "proposal" ? proposal.plan : plan;
  if (tool.effect !== "reads") return startOver === true ? plan : applyPatch(plan, proposal.offered);
  return applyPatch(
    plan,
    proposal.offered.filter(({ before }) => !before),
  );
}

/** The revision that a call is bound to, as a number or in digits. */
function revisionIn(input: unknown): number | undefined {
  const { baseRevision } = Object(input);
  const isGiven = typeof baseRevision === "number" || (typeof baseRevision === "string" && /^\d+$/.test(baseRevision));
  return isGiven ? Number(baseRevision) : undefined;
}

async function run(
  workspace: AgentWorkspace,
  tool: Tool | undefined,
  input: unknown,
  coercions: Coercion[],
  { signal, onRead }: Caller,
): Promise<Success | Refused> {
  signal?.throwIfAborted();
  if (!tool)
    throw new InputError(`The tools are ${TOOLS.flatMap(({ name, offered }) => (offered ? [] : name)).join(", ")}.`);
  const { state, attention } = workspace;
  // Work on an old plan is refused as such, whatever else may be wrong with it.
  if ("baseRevision" in tool.schema.shape && (revisionIn(input) ?? state.revision) !== state.revision) {
    return PLAN_CHANGED;
  }
  // Whether anything still fails is for the tool's own audit to say.
  if (tool.offered?.when({ state, attention, failing: true }) === false) {
    return { ok: false, code: "NOT_OFFERED", message: `This shortcut works only while ${tool.offered.while}.` };
  }
  const read = coerced(tool, input ?? {}, planNamedBy(state, tool, input));
  for (const coercion of read.coercions) coercions.push(coercion);
  onRead?.(read.input);
  return tool.run(workspace, checked(tool.schema, read.input, "The input"), signal);
}

/** Says how the input was read, in whatever room the result has left. */
function withCoercions(result: ToolResult, coercions: Coercion[]): ToolResult {
  if (coercions.length === 0) return result;
  const more = (count: number): string => `and ${count} more`;
  const room = RESULT_BUDGET - sizeOf({ ...result, coerced: [more(coercions.length)] });
  const { lists, leftOut } = sharing({ told: [...new Set(coercions.map(describeCoercion))] }, room);
  return { ...result, coerced: [...lists.told, ...(leftOut > 0 ? [more(leftOut)] : [])] };
}

/** What the caller has missed: since the revision that it gave, or else since the proposal was made. */
function newsFor(state: WorkspaceState, input: unknown, calledAt: number): string {
  const baseRevision = revisionIn(input);
  if (baseRevision !== undefined) return describeChangesSince(state, baseRevision);
  return sentences(describeChangesSince(state, state.proposal?.baseRevision ?? calledAt), describeProposal(state));
}

/** The one way to call a tool. It takes any input, never rejects, is safe when calls overlap, and leaves a record. */
export async function callTool(
  workspace: Workspace,
  name: string,
  input: unknown,
  caller: Caller = {},
): Promise<ToolResult> {
  const { signal, via } = caller;
  const started = performance.now();
  if (workspace.state.proposal?.checking) await workspace.settled();
  const { revision: calledAt, openedAt, sharesNeeds } = workspace.state;
  const tool = TOOLS.find((candidate) => candidate.name === name);
  const coercions: Coercion[] = [];
  const outcome = await run(reachOf(workspace, caller), tool, input, coercions, caller).catch((error) =>
    refusalFor(error, signal),
  );
  const { state } = workspace;
  const told = ({ code, message, details }: Refused): ToolResult => {
    const news = code === "STATE_CHANGED" && newsFor(state, input, calledAt);
    const summary = sentences(clipped(message, 1_000), news, NEXT_STEPS[code]);
    return { ok: false, isError: true, code, summary, revision: state.revision, ...details };
  };
  const result = withoutAddresses(withCoercions(outcome.ok ? outcome : told(outcome), coercions));
  const milliseconds = Math.round(performance.now() - started);
  // A call on one plan has no place in the record of another.
  if (state.openedAt === openedAt) {
    const tellsNeeds = tool?.tellsNeeds && (sharesNeeds || state.sharesNeeds);
    workspace.record(
      recordOf({ tool: name, title: tool?.title, via, input, coercions, result, tellsNeeds, milliseconds }),
    );
  }
  return result;
}
