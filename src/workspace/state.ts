import { same } from "../plan/patch.ts";
import type { Plan } from "../plan/plan.ts";
import { ownTapesIn } from "../receipts/aliases.ts";
import { PRODUCT_VERSION } from "../receipts/product-version.ts";
import { type Issued, partOf } from "../receipts/receipt.ts";
import type { Signing } from "../receipts/signing.ts";
import { tapesHold } from "../receipts/taped.ts";
import type { Entry, Happening } from "./activity.ts";
import type { History } from "./history.ts";
import type { Obstacles } from "./offer.ts";
import type { Proposal } from "./proposal.ts";

/** Replaced whole on every change, and never changed in place. */
export interface WorkspaceState {
  plan: Plan;
  /** Changes with every commit and every opening, and never repeats. */
  revision: number;
  /** The revision that the plan was given on opening. */
  openedAt: number;
  history: History;
  /** Oldest first. */
  activity: Entry[];
  proposal: Proposal | undefined;
  /** The chain, oldest first. */
  receipts: Issued[];
  signing: Signing;
  /** Tools may give diets and needs by person. Kept beside the plan, so no file, undo or proposal turns it on. */
  sharesNeeds: boolean;
  /** A repair of this revision was sought and none was found. */
  stuck: Obstacles | undefined;
}

/** A workspace's own ways to change its state, which it lends to its parts. */
export interface Writer {
  /** For anything but the plan. */
  set(changes: Partial<WorkspaceState>, happening?: Happening): void;
  /** For the plan: it takes a new revision, and any proposal goes stale. */
  commit(changes: Partial<WorkspaceState>, happening: Happening): void;
}

/** All of a workspace that is worth keeping, in plain JSON. A plan by itself, `{ plan }`, is a snapshot too. */
export interface Snapshot {
  plan: Plan;
  revision?: number;
  history?: History;
  activity?: Entry[];
  proposal?: Proposal;
  receipts?: Issued[];
  sharesNeeds?: boolean;
  signing?: Signing;
}

/** Whether a receipt still speaks for a plan and its taped widths. Another version may check them differently. */
export function isCurrent(issued: Issued, { plan, signing }: Pick<WorkspaceState, "plan" | "signing">): boolean {
  const { body } = issued.receipt;
  const isOfRoom = (partOf(body) ?? "layout") === "layout";
  return (
    body.productVersion === PRODUCT_VERSION &&
    same(issued.plan, plan) &&
    (!isOfRoom || tapesHold(ownTapesIn(body, plan), signing.taped, plan))
  );
}

/** The plan with the ticked changes of its proposal, unless that is stale. */
export const asProposed = ({ plan, proposal }: WorkspaceState): Plan =>
  proposal?.stale === false ? proposal.plan : plan;
