import { create } from "zustand";
import type { Report } from "../../audit/report.ts";
import type { Plan } from "../../plan/plan.ts";

/** The checks of something that is on screen and not in the plan: a gesture under way, or a door imagined shut. */
export interface Trial {
  /** The id of that door. A gesture has none. */
  shut?: string;
  /** The latest result. A gesture's report has no routes. */
  audit?: { plan: Plan; report: Report };
  /** Whether that result is of the very thing that is on screen. */
  current: boolean;
  /** The hand moved a moment ago. Verdicts in words wait until it rests, or they would flicker. */
  moving?: boolean;
  /** The last audit gave no result at all. */
  failed?: boolean;
}

export const useTrial = create<{ trial?: Trial }>(() => ({}));

/** The report that a verdict in words may be taken from, if there is one yet. */
export const settledReport = ({ audit, current, moving }: Trial): Report | undefined =>
  current && !moving ? audit?.report : undefined;

/** No command makes this plan, as it is never committed. So a locked door can be imagined shut too. */
export const withDoorShut = (plan: Plan, id: string): Plan => ({
  ...plan,
  items: plan.items.map((item) => (item.id === id ? { ...item, closed: true } : item)),
});
