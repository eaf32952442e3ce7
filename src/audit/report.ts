import type { Point } from "../geometry/point.ts";
import type { Route } from "../routes/route.ts";

export type Verdict = "pass" | "review" | "fail";

export interface Finding {
  /** The same for the same fault from one audit to the next. */
  id: string;
  rule: string;
  /** `review` is what could not be decided. `advice` does not affect the verdict. */
  level: "fail" | "review" | "advice";
  /** For people at the venue. It may name guests. */
  message: string;
  source: string;
  /** What causes it: item ids, and `room` for the outline. */
  items: string[];
  /** The destinations cut off, or the guests concerned. */
  affects: string[];
  at?: Point;
  /** The ends of the dimension line that shows `measured`. */
  span?: [Point, Point];
  measured?: number;
  required?: number;
}

export interface Report {
  verdict: Verdict;
  /** Worst first. */
  findings: Finding[];
  routes: Route[];
  /** The outcome of each rule of the pack, by name. */
  rules: Record<string, Verdict>;
}
