import { diff } from "../../plan/patch.ts";
import type { Plan } from "../../plan/plan.ts";
import { NO_HISTORY, withStep } from "../../workspace/history.ts";
import type { Snapshot } from "../../workspace/state.ts";

/** A stored snapshot after one more undo step, for a plan that is not open in the workspace. */
export function withEdit(snapshot: Snapshot, plan: Plan, label: string): Snapshot {
  const patch = diff(snapshot.plan, plan);
  if (patch.length === 0) return snapshot;
  const history = withStep(snapshot.history ?? NO_HISTORY, { label, patch });
  const proposal = snapshot.proposal && { ...snapshot.proposal, approved: false, stale: true };
  return { ...snapshot, plan, history, proposal };
}
