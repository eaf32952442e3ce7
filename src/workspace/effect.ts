import type { Finding, Report, Verdict } from "../audit/report.ts";
import { indexById } from "../plan/plan.ts";

/** What a proposal would do to the findings. Advice is left out, as it is of the verdict. */
export interface Effect {
  verdict: Verdict;
  fixes: Finding[];
  /** Findings that are new, or worse than they were. */
  breaks: Finding[];
  remains: Finding[];
}

export const faultsOf = ({ findings }: Report): Finding[] => findings.filter(({ level }) => level !== "advice");

const shortfall = ({ measured, required }: Finding): number =>
  measured === undefined || required === undefined ? 0 : Math.abs(required - measured);

function isWorse(now: Finding, was: Finding): boolean {
  const affected = new Set(was.affects);
  return (
    (now.level === "fail" && was.level !== "fail") ||
    shortfall(now) > shortfall(was) ||
    now.affects.some((id) => !affected.has(id))
  );
}

export function effectOf(before: Report, after: Report): Effect {
  const [were, are] = [indexById(faultsOf(before)), indexById(faultsOf(after))];
  const breaks = (finding: Finding): boolean => {
    const was = were.get(finding.id);
    return !was || isWorse(finding, was);
  };
  // A pinch that only moves, and cuts off the same place from a new spot, has not been fixed.
  const harmsOf = ({ rule, affects }: Finding): string[] => affects.map((id) => `${rule} ${id}`);
  const harms = new Set([...are.values()].flatMap(harmsOf));
  const isFixed = (finding: Finding): boolean =>
    !are.has(finding.id) && !harmsOf(finding).some((harm) => harms.has(harm));
  return {
    verdict: after.verdict,
    fixes: [...were.values()].filter(isFixed),
    breaks: [...are.values()].filter(breaks),
    remains: [...are.values()].filter((finding) => !breaks(finding)),
  };
}
