import { counted } from "../audit/words.ts";
import { clipped } from "../plan/clipped.ts";
import { activitySince, changesPlan, lastDismissal } from "../workspace/activity.ts";
import type { WorkspaceState } from "../workspace/state.ts";
import { sentences } from "./budget.ts";

const TOLD_AT_MOST = 4;

/** What has changed the plan since a revision, and who did it. Empty if nothing has. */
export function describeChangesSince({ activity, openedAt, revision }: WorkspaceState, since: number): string {
  if (since === revision) return "";
  const changes = activitySince(activity, Math.max(since, openedAt)).filter(changesPlan);
  const earlier = changes.length - TOLD_AT_MOST;
  return sentences(
    since < openedAt && "The page was reloaded, or a plan was opened.",
    earlier > 0 && `After ${counted(earlier, "earlier edit")}:`,
    ...changes.slice(-TOLD_AT_MOST).map(({ by, text }) => `By the ${by}: ${clipped(text, 170)}`),
  );
}

/** How the proposal stands, with what the person has made of it. */
export function describeProposal({ proposal, activity }: WorkspaceState): string {
  if (!proposal) {
    const dismissal = lastDismissal(activity);
    return dismissal ? `The person ${clipped(dismissal.text.replace(/^D/, "d"), 240)}` : "No proposal is open.";
  }
  if (proposal.stale) return "The proposal is stale: stage a new one.";
  const { length } = proposal.unticked;
  return sentences(
    proposal.approved ? "The proposal is approved: apply it." : "The proposal awaits a person's approval.",
    length > 0 && `Unticked: ${length} of ${counted(proposal.lines.length, "change")}.`,
  );
}
