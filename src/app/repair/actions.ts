import type { RepairRequest } from "../../arrange/repair.ts";
import type { Finding } from "../../audit/report.ts";
import { planAgain, searching, solve } from "../review/actions.ts";
import { clearedToStage } from "../review/propose.ts";
import { concernSeating, onlySeatingFails } from "../seating/concerns.ts";
import { workspace } from "../store.ts";

function repair(replaces?: string, options?: RepairRequest): Promise<void> {
  const nothing = options?.within ? "The selection has no part in any problem." : "There is nothing left to move.";
  return solve({ by: "repair", ...(options && { options }) }, nothing, replaces);
}

/** Everything, unless `request` narrows it to one finding or to some items. */
export async function fix(request?: RepairRequest): Promise<void> {
  const cleared = await clearedToStage(true);
  if (cleared) await repair(cleared.replaces, request);
}

/** The same, but where another seating might mend some of the findings, that is offered too. */
export async function fixFindings(findings: Finding[], request?: RepairRequest): Promise<void> {
  if (!concernSeating(findings, workspace.state.plan)) return fix(request);
  (await import("../seating/FixChoice.tsx")).fixWithSeating(findings, request);
}

/** After an edit that a repair advised: an out-of-date proposal is planned again, so that nothing in it is lost. */
export const fixAfresh = (): Promise<void> => (workspace.state.proposal ? planAgain() : repair());

/** Adds to the open proposal, and works round what is unticked. */
export async function fixTheRest(): Promise<void> {
  const { breaks = [], remains = [] } = workspace.state.proposal?.effect ?? {};
  if (!onlySeatingFails([...breaks, ...remains])) return repair();
  const search = { askedBy: "person", solved: { by: "seating", options: "repair" } } as const;
  await searching((signal) => workspace.solve(workspace.state.revision, search, signal));
}
