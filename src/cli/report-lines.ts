import { looserLimits } from "../audit/packs.ts";
import type { Report, Verdict } from "../audit/report.ts";
import { counted } from "../audit/words.ts";
import { formatLength } from "../geometry/length.ts";
import type { LimitName } from "../plan/limits.ts";
import type { Plan } from "../plan/plan.ts";

export const VERDICT_WORDS: Record<Verdict, string> = { pass: "passes", review: "needs a look", fail: "fails" };

/** A verdict, its findings with their sources, and any limit that makes a pass easier than the pack would. */
export function reportLines(plan: Plan, { verdict, findings, routes }: Report): string[] {
  const length = (millimetres = 0): string => formatLength(millimetres, plan.units);
  const reached = routes.filter(({ ok }) => ok).length;
  const looser = Object.entries(looserLimits(plan)).map(
    ([name, figure]) =>
      `${name} is set to ${length(plan.limits?.[name as LimitName])}; the pack asks ${length(figure)}.`,
  );
  return [
    ...findings.flatMap(({ level, rule, message, source, at }) => [
      `${level.toUpperCase().padEnd(7)}${message}`,
      `       ${rule}${at ? ` at ${length(at[0])}, ${length(at[1])}` : ""} (${source})`,
      "",
    ]),
    `${plan.name || "The plan"} ${VERDICT_WORDS[verdict]} (${plan.pack} pack, ${counted(findings.length, "finding")}).`,
    ...(routes.length > 0 ? [`A wheelchair reaches ${reached} of ${counted(routes.length, "destination")}.`] : []),
    ...looser,
  ];
}
