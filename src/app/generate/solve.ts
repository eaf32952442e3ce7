import type { Layout } from "../../arrange/generate/layout.ts";
import type { LayoutRequest, MoreSeatsRequest } from "../../arrange/generate/request.ts";
import type { Plan } from "../../plan/plan.ts";
import { layoutOffer } from "../../workspace/layout-offer.ts";
import type { Solver, Solving } from "../../workspace/offer.ts";
import { propose } from "../review/propose.ts";
import { notify, warn } from "../store.ts";
import { runJob } from "../worker/job.ts";
import { showLayOut } from "./open.ts";

export const layoutSolver: Solver = async (plan, options, signal) =>
  layoutOffer(plan, await runJob("generate", { plan, request: options as LayoutRequest }, { signal }), {
    by: "layout",
    options,
  });

export const moreSeatsSolver: Solver = async (plan, options, signal) =>
  layoutOffer(plan, await runJob("addSeats", { plan, request: options as MoreSeatsRequest }, { signal }), {
    by: "more-seats",
    options,
  });

/** The plan that a layout was made from. */
export interface Base {
  plan: Plan;
  revision: number;
}

/** Closes the dialog, and puts a layout forward for review. */
export function proposeLayout({ plan, revision }: Base, layout: Layout, solved: Solving): void {
  const offered = layoutOffer(plan, layout, solved);
  showLayOut(undefined);
  if (!offered.ok) warn(offered.message);
  else if (offered.offer) propose(offered.offer, revision);
  else notify("The room is laid out like that already.");
}
