import type { WorkspaceState } from "../../workspace/state.ts";
import { describeEffect, describeObstacles, describeVerdict, describeWeakening } from "../../workspace/words.ts";
import { showTab, usePanels } from "../panels.ts";
import { announce, notify, useApp, workspace } from "../store.ts";

function followProposal({ plan, proposal, receipts, stuck }: WorkspaceState, before: WorkspaceState): void {
  const isSame = proposal?.hash === before.proposal?.hash;
  if (stuck && stuck !== before.stuck) {
    showTab("findings");
    announce(`No fix was found. ${describeObstacles(plan, stuck)}`);
  } else if (!proposal) {
    if (!before.proposal) return;
    if (usePanels.getState().tab !== "activity") showTab("findings");
    if (receipts.at(-1)?.receipt.body.proposalHash === before.proposal.hash) notify("Proposal applied.");
  } else if (proposal.stale) {
    if (isSame && !before.proposal?.stale) announce("The plan has changed, so the proposal is out of date.");
  } else if (proposal.approved) {
    if (!before.proposal?.approved) announce("Proposal approved.");
  } else if (proposal.lines !== before.proposal?.lines) {
    showTab("proposal");
    announce(`A proposal is ready to review. ${describeEffect(proposal.effect)} ${describeWeakening(proposal)}`);
  } else if (!isSame) {
    announce(describeEffect(proposal.effect));
  }
}

/** Keeps the panels and screen readers up with what happens, whether the person or an agent did it. */
export function followReview(): void {
  workspace.subscribe(followProposal);
  if (workspace.state.proposal) showTab("proposal");

  let lastVerdict: string | undefined;
  useApp.subscribe(({ audit }, before) => {
    if (!audit || audit === before.audit) return;
    const verdict = describeVerdict("The plan", audit.report);
    if (verdict !== lastVerdict) announce(verdict);
    lastVerdict = verdict;
  });
}
