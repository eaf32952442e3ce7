import type { MouseEvent } from "react";
import { create } from "zustand";
import { limitsOf } from "../../audit/packs.ts";
import type { Finding } from "../../audit/report.ts";
import { listed } from "../../audit/words.ts";
import { boxAround, boxOf } from "../../geometry/box.ts";
import { boundsOf } from "../../plan/item.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Solving } from "../../workspace/offer.ts";
import { askerOf, type Proposal } from "../../workspace/proposal.ts";
import type { Result } from "../../workspace/refusal.ts";
import { notify, reveal, useApp, warn, whenPlanOpens, workspace } from "../store.ts";
import { reported } from "./propose.ts";

/** The search for a repair that the person is waiting on, if any. */
export const useSearch = create<{ search?: AbortController }>(() => ({}));

whenPlanOpens(() => useSearch.getState().search?.abort());

/** Runs work that "Stop searching" can end. */
export async function searching<T>(work: (signal: AbortSignal) => Promise<Result<T>>): Promise<T | undefined> {
  if (useSearch.getState().search) return undefined;
  const search = new AbortController();
  useSearch.setState({ search });
  const result = await reported(work(search.signal));
  useSearch.setState({ search: undefined });
  return result;
}

/** Adds what a solver finds to the open proposal, unless it `replaces` that. `nothing` says that there is no need. */
export async function solve(solved: Solving, nothing: string, replaces?: string): Promise<void> {
  const search = { askedBy: "person", solved, replaces } as const;
  const staged = await searching((signal) => workspace.solve(workspace.state.revision, search, signal));
  if (staged && !staged.added) notify(nothing);
}

export async function planAgain(): Promise<void> {
  const planned = await searching((signal) => workspace.planAgain(signal));
  if (planned?.lost.length) warn(`Left out, because of what has changed since: ${listed(planned.lost)}.`);
  else if (planned && !planned.proposal) notify("There is nothing left to change.");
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
  else if (askerOf(proposal) === "person") apply(proposal);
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
