import { counted } from "../audit/words.ts";
import type { SeatingOptions, SeatingResult } from "./solve.ts";

/** What a seating achieved, and how much of that is proven. */
export function describeSeated({ status, moved, leastMoves }: SeatingResult, options: SeatingOptions): string {
  const achieved = options.seatedOnly ? "Every hard rule holds" : "Everyone has a seat";
  if (moved.length === 0) return `${achieved}, and nobody changes table.`;
  const moves = `${achieved}, and ${counted(moved.length, "guest changes", "guests change")} table.`;
  if (options.afresh) return moves;
  return status === "optimal"
    ? `${moves} That is proven to be the fewest possible.`
    : `${moves} That is not proven to be the fewest, but it takes at least ${leastMoves}.`;
}

/** Heads the `reasons` of a seating that failed. */
export function describeUnseatable({ status, conflict, minimal }: SeatingResult): string {
  if (status === "unknown") return "The seating could not be decided.";
  if (conflict.length === 0) return "There are too few seats.";
  if (conflict.length === 1) return "This cannot be met.";
  return `These cannot all hold${minimal ? ", though without any one of them the rest can" : ""}.`;
}
