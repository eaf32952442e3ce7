import type { Point } from "../geometry/point.ts";
import type { Limits } from "../plan/limits.ts";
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
  /** Each leg of each journey. */
  legs: (Route & { journey: string })[];
  /** The outcome of each rule of the pack, by name. */
  rules: Record<string, Verdict>;
  /** Under a pack that checks escape. */
  occupancy?: Occupancy;
  /** What the verdict does not speak for, in sentences. */
  notCovered: string[];
  /** The pack's figure for each limit that the plan makes easier to meet. */
  looserThanPack: Partial<Limits>;
}

/** In people. */
export interface Occupancy {
  /** What the exits must serve: the greater of the other two, rounded up. */
  load: number;
  byArea: number;
  planned: number;
}

/** Whether a finding stands in the way of a pass. */
export const isFault = ({ level }: Pick<Finding, "level">): boolean => level !== "advice";
