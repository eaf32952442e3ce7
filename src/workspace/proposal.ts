import type { Command } from "../commands/dispatch.ts";
import type { Actor } from "../commands/guard.ts";
import { changesTo, diff, type Patch } from "../plan/patch.ts";
import type { Plan } from "../plan/plan.ts";
import type { Effect } from "./effect.ts";
import type { Line } from "./lines.ts";
import type { Obstacles, Request } from "./offer.ts";

/** One request's share of a proposal. */
export interface Part extends Omit<Request, "commands" | "patch" | "reason" | "reasons" | "replaces"> {
  /** What it did to the plan as proposed until then. */
  patch: Patch;
}

/** What is on offer, and how much of it is wanted. */
export interface Draft {
  parts: Part[];
  /** Every change, ticked or not. */
  offered: Patch;
  lines: Line[];
  /** Ids of lines. */
  unticked: string[];
}

/** Changes that wait for a person's approval. */
export interface Proposal extends Draft {
  /** The ticked changes: what approval binds, and applying commits. */
  patch: Patch;
  /** The plan after `patch`. */
  plan: Plan;
  effect: Effect;
  baseRevision: number;
  /** Counts the changes to proposals, so that none comes back to a hash that was once approved. */
  edition: number;
  /** Covers the base revision, the edition and the patch. */
  hash: string;
  /** A newer `unticked`, whose patch, effect and hash are being worked out. Until then nothing can be approved. */
  checking?: string[];
  approved: boolean;
  /** The plan has changed since. It can no longer be ticked, approved or applied. */
  stale: boolean;
}

/** The lines that show as unticked. */
export const untickedIn = ({ checking, unticked }: Proposal): string[] => checking ?? unticked;

/** An agent, if it asked for any of it. */
export const askerOf = ({ parts }: Draft): Actor =>
  parts.some(({ askedBy }) => askedBy === "agent") ? "agent" : "person";

/** What kept its last part from doing more, if that is a partial repair. */
export const obstaclesTo = ({ parts }: Draft): Obstacles | undefined =>
  parts.at(-1)?.blockedBy ? parts.at(-1) : undefined;

/** The commands that put each item where a repair left it. Stations go last, as their desks carry them along. */
export function placements(plan: Plan, repaired: Plan): Command[] {
  return changesTo(diff(plan, repaired), "items")
    .flatMap(({ after }) => (after && "x" in after ? [after] : []))
    .sort((a, b) => Number(a.type === "station") - Number(b.type === "station"))
    .map(({ id, x, y, rotation }) => ({ type: "place", id, x, y, ...(rotation !== undefined && { rotation }) }));
}
