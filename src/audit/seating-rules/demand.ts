import type { SeatingRule } from "../../plan/people.ts";
import type { Venue } from "./venue.ts";

/**
 * Every kind of rule is defined as a list of these. The audit, the solver and the explanations know only demands, so
 * they cannot disagree about a rule. A guest with no table breaks none, and nobody is listed twice in one.
 */
export type Demand =
  /** The guests use at most `most` tables. */
  | { type: "gather"; guests: string[]; most: number }
  /** At most `most` of the guests are at any one table. */
  | { type: "limit"; guests: string[]; most: number }
  /** The guests are at these tables only. */
  | { type: "confine"; guests: string[]; tables: Set<string> }
  /** None of the guests shares a table with one of the `others`, or has a table within `distance` of theirs. */
  | { type: "divide"; guests: string[]; others: string[]; distance?: number }
  /** The two guests have neighbouring seats at one table. */
  | { type: "adjoin"; guests: string[] };

export const guestsIn = (demand: Demand): string[] =>
  demand.type === "divide" ? [...demand.guests, ...demand.others] : demand.guests;

/** Who a rule is about and what they are to do, either side of "must". Never a note or a tag's value, which are private. */
export type Words = [who: string, what: string];

/** All that the rest of the product knows about one kind of seating rule. */
export interface RuleKind<R extends SeatingRule> {
  demands(rule: R, venue: Venue): Iterable<Demand>;
  words(rule: R, venue: Venue): Words;
}
