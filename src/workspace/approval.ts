import type { Proposal } from "./proposal.ts";
import { type Result, refuse } from "./refusal.ts";
import type { WorkspaceState } from "./state.ts";

/** The proposal, if it is still the very one with this hash. */
export function openProposal({ proposal, receipts }: WorkspaceState, hash: string): Result<{ proposal: Proposal }> {
  if (receipts.some(({ receipt }) => receipt.body.proposalHash === hash)) {
    return refuse("STATE_CHANGED", "That proposal has been applied already.");
  }
  if (!proposal) return refuse("STATE_CHANGED", "No proposal is open, so nothing was moved.");
  if (proposal.stale) return refuse("STATE_CHANGED", "The plan changed after that proposal, so nothing was moved.");
  if (proposal.hash !== hash || proposal.checking) {
    return refuse("STATE_CHANGED", "That is not the proposal as it now stands, so nothing was moved.");
  }
  return { ok: true, proposal };
}

export function approvedProposal(state: WorkspaceState, hash: string): Result<{ proposal: Proposal }> {
  const found = openProposal(state, hash);
  if (!found.ok || found.proposal.approved) return found;
  return refuse("NOT_APPROVED", "Nobody has approved this proposal, so nothing was moved.");
}
