import { TooManyDemands } from "../audit/seating-rules/kinds.ts";
import { capitalised } from "../audit/words.ts";
import type { Plan } from "../plan/plan.ts";
import { attemptWithAccess } from "./access.ts";
import { type Brief, briefOf, movedBy, seatedAs, unseatedUnlessPinned } from "./brief.ts";
import { findConflict } from "./conflict.ts";
import { Effort } from "./effort.ts";

/** A few seconds' worth. Most seatings take a thousandth of it. */
const DEFAULT_WORK = 1_000_000_000;

export interface SeatingOptions {
  /** Start again round the pins, however many guests that moves. */
  afresh?: boolean;
  /** Leave those who have no table without one. */
  seatedOnly?: boolean;
  /** The most steps to take before settling for the best so far. */
  work?: number;
  /** Hears the share of `work` that is used up, from 0 to 1. A search may end at any share. */
  onProgress?: (share: number) => void;
}

export interface SeatingResult {
  /** `optimal` and `impossible` are proofs. With `impossible` and `unknown`, `plan` is the plan given. */
  status: "optimal" | "feasible" | "impossible" | "unknown";
  plan: Plan;
  /** The ids of guests who had a table and now have another. */
  moved: string[];
  /** No seating moves fewer guests than this. */
  leastMoves: number;
  /** With `impossible`: ids of rules, pinned guests and wheelchair users that cannot all be satisfied. */
  conflict: string[];
  /** False if the work ran out before each of `conflict` was shown to be needed. */
  minimal: boolean;
  /** With `impossible`, a sentence for each of `conflict`, or one on the lack of seats. With `unknown`, why. */
  reasons: string[];
}

export function prepare(plan: Plan, options: SeatingOptions): [Brief, Effort] {
  const { afresh, seatedOnly, work = DEFAULT_WORK, onProgress } = options;
  const brief = briefOf(plan);
  const guests = seatedOnly ? brief.guests.filter(({ table }) => table) : brief.guests;
  return [{ ...brief, guests: afresh ? guests.map(unseatedUnlessPinned) : guests }, Effort.of(work, onProgress)];
}

/** Seats everyone within the hard rules and pins: fewest moves first, then preferences, then even tables. */
export function solveSeating(plan: Plan, options: SeatingOptions = {}): SeatingResult {
  const unchanged = { plan, moved: [], leastMoves: 0, conflict: [], minimal: true, reasons: [] };
  try {
    const [original, effort] = prepare(plan, options);
    const { outcome, brief } = attemptWithAccess(original, effort.portion(effort.left * 0.7));
    if (outcome === "impossible") {
      const { ids, reasons, minimal } = findConflict(brief, effort);
      return { status: outcome, ...unchanged, conflict: ids, reasons, minimal };
    }
    if (outcome === "unknown") {
      return { status: outcome, ...unchanged, reasons: ["No seating was found, but one has not been ruled out."] };
    }
    const moved = movedBy(brief.venue.guests, outcome.chart);
    const status = moved.length === outcome.least ? "optimal" : "feasible";
    return { status, ...unchanged, plan: seatedAs(plan, outcome.chart), moved, leastMoves: outcome.least };
  } catch (error) {
    if (!(error instanceof TooManyDemands)) throw error;
    return { status: "unknown", ...unchanged, reasons: [`${capitalised(error.message)}.`] };
  }
}
