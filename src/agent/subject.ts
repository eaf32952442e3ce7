import { z } from "zod";
import type { Plan } from "../plan/plan.ts";
import { refuse } from "../workspace/refusal.ts";
import type { WorkspaceState } from "../workspace/state.ts";
import type { AgentWorkspace, Refused, Success } from "./tool.ts";

export const subjectSchema = z
  .enum(["plan", "proposal"])
  .optional()
  .describe("The committed plan (the default), or the plan as proposed.");
type Subject = z.infer<typeof subjectSchema>;

function planOf({ plan, proposal }: WorkspaceState, of: Subject): Plan | Refused {
  if (of !== "proposal") return plan;
  if (!proposal) return refuse("INVALID_INPUT", "No proposal is open, so only the plan can be read.");
  return proposal.stale ? refuse("STATE_CHANGED", "The plan changed after the proposal was made.") : proposal.plan;
}

/**
 * Answers about the plan, or the plan as proposed. An answer that a change overtakes is worked out again: a verdict on
 * what has since changed could pass a plan that fails. `subject` begins a sentence.
 */
export async function about(
  workspace: AgentWorkspace,
  of: Subject,
  signal: AbortSignal | undefined,
  answer: (plan: Plan, subject: string) => Success | Refused | Promise<Success | Refused>,
): Promise<Success | Refused> {
  for (;;) {
    const { state } = workspace;
    const plan = planOf(state, of);
    if ("code" in plan) return plan;
    const result = await answer(plan, of === "proposal" ? "The plan as proposed" : "The plan");
    signal?.throwIfAborted();
    if (planOf(workspace.state, of) === plan && workspace.state.sharesNeeds === state.sharesNeeds) return result;
  }
}
