import type { Gate } from "../routes/gates.ts";
import type { Finding } from "./report.ts";
import type { Survey } from "./survey.ts";

/** For a repair: the cheapest few sets of gates whose widening to `required` would clear a finding, at the given prices. */
export type Openings = (price: (gate: Gate) => number, most: number) => Gate[][];

/** A finding as a rule gives it. It fails unless it says otherwise, and is known by its `items` unless it has a `key`. */
export type Evidence = Pick<Finding, "message" | "items"> &
  Partial<Omit<Finding, "id" | "rule">> & { key?: string; openings?: Openings };

/** Says what is wrong with a plan. What it cannot decide, it reports as `review`; so does the audit if it throws. */
export type Rule = (survey: Survey) => Iterable<Evidence>;
