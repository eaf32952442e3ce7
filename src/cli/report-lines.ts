import { describeLoad, describeLooser } from "../audit/caveats.ts";
import type { Report, Verdict } from "../audit/report.ts";
import { counted } from "../audit/words.ts";
import { formatLength } from "../geometry/length.ts";
import type { Plan } from "../plan/plan.ts";

export const VERDICT_WORDS: Record<Verdict, string> = { pass: "passes", review: "needs a look", fail: "fails" };

/** A verdict, its findings with their sources, and what must be read beside it. */
export function reportLines(plan: Plan, report: Report): string[] {
  const { verdict, findings, routes, occupancy, notCovered } = report;
  const length = (millimetres = 0): string => formatLength(millimetres, plan.units);
  const reached = routes.filter(({ ok }) => ok).length;
  return [
    ...findings.flatMap(({ level, rule, message, source, at }) => [
      `${level.toUpperCase().padEnd(7)}${message}`,
      `       ${rule}${at ? ` at ${length(at[0])}, ${length(at[1])}` : ""} (${source})`,
      "",
    ]),
    `${plan.name || "The plan"} ${VERDICT_WORDS[verdict]} (${plan.pack} pack, ${counted(findings.length, "finding")}).`,
    ...(routes.length > 0 ? [`A wheelchair reaches ${reached} of ${counted(routes.length, "destination")}.`] : []),
    ...(occupancy ? [describeLoad(occupancy)] : []),
    ...describeLooser(report, plan.limits, plan.units).map((sentence) => `Looser than the pack: ${sentence}`),
    ...notCovered.map((sentence) => `Not covered: ${sentence}`),
  ];
}
