import { checked, InputError, quoted } from "../plan/input-error.ts";
import { PLAN_CHANGED, refuse, type WorkspaceRefusal } from "../workspace/refusal.ts";
import { clipped, sentences } from "./budget.ts";
import type { AgentWorkspace, Success, Tool } from "./tool.ts";
import { TOOLS } from "./tools.ts";

type Code = WorkspaceRefusal["code"] | "CANCELLED" | "FAILED";

export type ToolResult = Success | { ok: false; isError: true; code: Code; summary: string; revision: number };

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

/** The one way to call a tool. It takes any input, never rejects, and is safe when calls overlap. */
export async function callTool(
  workspace: AgentWorkspace,
  name: string,
  input: unknown,
  signal?: AbortSignal,
): Promise<ToolResult> {
  const tool = TOOLS.find((candidate) => candidate.name === name);
  const result = await run(workspace, tool, input, signal).catch((error) => refusalFor(error, signal));
  if (result.ok) return result;
  const summary = sentences(clipped(result.message, 1_000), NEXT_STEPS[result.code]);
  return { ok: false, isError: true, code: result.code, summary, revision: workspace.state.revision };
}
