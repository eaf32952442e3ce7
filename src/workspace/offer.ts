import type { Remedy } from "../arrange/remedies.ts";
import type { Command } from "../commands/dispatch.ts";
import type { Actor } from "../commands/guard.ts";
import type { ListName, Patch } from "../plan/patch.ts";
import type { Plan } from "../plan/plan.ts";
import type { Result } from "./refusal.ts";

/** Which solver to run, and with what. It is stored with the proposal, so `options` is plain JSON. */
export interface Solving {
  /** A key of `Services.solvers`. */
  by: string;
  options?: unknown;
}

/** Present only if a repair could not do all that was asked. */
export interface Obstacles {
  /** The locks in its way. */
  blockedBy?: string[];
  remedies?: Remedy[];
}

/** Changes put forward for review. Each record that the commands change becomes one line. */
export interface Offer extends Obstacles {
  /** Heads the proposal: "Seating for 120 guests". */
  title?: string;
  /** A sentence or two under the title. */
  summary?: string;
  commands: Command[];
  /** Changes to the committed plan, such as those that undo a step. They are carried on to the plan as proposed. */
  patch?: Patch;
  /** Why each record changes, as a sentence, by its id. Agents read these: name no guest's diet, need or note, and nobody's pay. */
  reasons?: Partial<Record<ListName, Record<string, string>>>;
  /** The reason of every line that has none of its own. */
  reason?: string;
  /** Present if a solver found the commands. Planning again then runs the solver, in place of the commands. */
  solved?: Solving;
}

export interface Request extends Offer {
  /** Who asked. Either way the commands run with an agent's rights. */
  askedBy: Actor;
  /** The hash of an open proposal to discard. Any other is added to. */
  replaces?: string;
}

/** A request for an offer that a solver has yet to find. */
export type Search = Pick<Request, "askedBy" | "replaces" | "title"> & { solved: Solving };

/**
 * Gives no offer if the plan needs nothing, and a refusal if it finds no way. May reject once `signal` is aborted.
 * A `tentative` run has unticked things locked or pinned, and its refusal is followed by a run without that.
 */
export type Solver = (
  plan: Plan,
  options: unknown,
  signal: AbortSignal,
  tentative?: boolean,
) => Promise<Result<{ offer?: Offer }>>;
