import { create } from "zustand";
import type { Finding, Report } from "../../audit/report.ts";
import type { Plan } from "../../plan/plan.ts";

/** The checks of something that is on screen and not in the plan: a gesture under way, or a door imagined shut. */
export interface Trial {
  /** The id of that door. A gesture has none. */
  shut?: string;
  /** The audit of the very thing that is on screen, once it is in. A gesture's has no routes. */
  report?: Report;
  /** The latest findings. Until there is a report they are out of date, but for those under `currentRules`. */
  found?: { plan: Plan; findings: Finding[] };
  currentRules?: string[];
  /** The hand moved a moment ago. Verdicts in words wait until it rests, or they would flicker. */
  moving?: boolean;
  /** The last audit gave no result at all. */
  failed?: boolean;
}

export const useTrial = create<{ trial?: Trial }>(() => ({}));

/** The report that a verdict in words may be taken from, if there is one yet. */
export const settledReport = ({ report, moving }: Trial): Report | undefined => (moving ? undefined : report);

/** No command makes this plan, as it is never committed. So a locked door can be imagined shut too. */
export const withDoorShut = (plan: Plan, id: string): Plan => ({
  ...plan,
  items: plan.items.map((item) => (item.id === id ? { ...item, closed: true } : item)),
});
