import type { MouseEvent } from "react";
import { create } from "zustand";
import { limitsOf } from "../../audit/packs.ts";
import type { Finding } from "../../audit/report.ts";
import { boxAround, boxOf } from "../../geometry/box.ts";
import { boundsOf } from "../../plan/item.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Proposal } from "../../workspace/proposal.ts";
import { showReceipt, showTab } from "../panels.ts";
import { notify, reveal, useApp, warn, workspace } from "../store.ts";
import { reported } from "./propose.ts";

/** The search for a repair that the person is waiting on, if any. */
export const useSearch = create<{ search?: AbortController }>(() => ({}));

export async function fix(): Promise<void> {
  if (useSearch.getState().search) return;
  const search = new AbortController();
  useSearch.setState({ search });
  const staged = await reported(workspace.stageRepair(workspace.state.revision, "person", search.signal));
  useSearch.setState({ search: undefined });
  if (!staged || staged.proposal) return;
  if (workspace.state.proposal?.stale) workspace.dismiss();
  showTab("findings");
  notify("There is nothing left to move.");
}

/** A repair is sought anew; an agent's own changes are tried on the plan as it is now. */
export function planAgain({ askedBy, commands, solved }: Proposal): void {
  if (solved) fix();
  else reported(workspace.stage(workspace.state.revision, { askedBy, commands }));
}

export const apply = ({ hash }: Proposal): Promise<unknown> => reported(workspace.apply(hash));

/** A page can tell a script's click from the browser's own, though not a person's from an automated browser's. */
export function approve(event: MouseEvent, proposal: Proposal): void {
  if (!event.nativeEvent.isTrusted) {
    warn("A script tried to approve the proposal, and was refused.");
    return;
  }
  const approved = workspace.approve(proposal.hash);
  if (!approved.ok) warn(approved.message);
  else if (proposal.askedBy === "person") apply(proposal);
}

export async function signOff(): Promise<void> {
  const issued = await reported(workspace.receipt());
  if (issued) showReceipt(issued.receipt.hash);
}

/** Millimetres of floor shown round a finding, enough to see where in the room it is. */
const SURROUNDINGS = 1_500;

/** Brings items into view, wherever they stand in any of the plans. */
export function revealItems(ids: string[], ...plans: Plan[]): void {
  const wanted = new Set(ids);
  const boxes = plans.flatMap((plan) =>
    plan.items.filter(({ id }) => wanted.has(id)).map((item) => boundsOf(item, limitsOf(plan)["chair-depth"])),
  );
  reveal(boxes.length > 0 ? boxAround(boxes) : boxOf(plans[0].room.outline));
}

export function chooseFinding({ id, at, span, items }: Finding): void {
  useApp.setState({ finding: id });
  if (at) reveal(boxOf([at, ...(span ?? [])], SURROUNDINGS));
  else revealItems(items, workspace.state.plan);
}
