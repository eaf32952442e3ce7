import type { Finding } from "../../audit/report.ts";
import { capitalised, listed } from "../../audit/words.ts";
import { isMovable, nameOf } from "../../plan/item.ts";
import { compareText, indexById, type Plan } from "../../plan/plan.ts";

/** Findings that one change is likely to clear together. */
export interface Cause {
  title: string;
  findings: Finding[];
}

export const isAboutExits = ({ rule }: Finding): boolean => rule.startsWith("exit-") || rule === "main-exit";

/** The heading for a finding that no one thing on the plan is to blame for. */
function topicOf(finding: Finding): string | undefined {
  if (finding.rule === "seating") return "Seating";
  return isAboutExits(finding) ? "The exits" : undefined;
}

/**
 * Each finding goes under the one of its items that is likeliest to be at fault: furniture before the building, then
 * whichever has a part in most findings. `findings` come worst first, so the causes do too.
 */
export function causesOf(findings: Finding[], plan: Plan): Cause[] {
  const items = indexById(plan.items);
  const suspectsOf = (finding: Finding): string[] =>
    topicOf(finding) ? [] : finding.items.filter((id) => items.has(id));
  const parts = new Map<string, number>();
  for (const id of findings.flatMap(suspectsOf)) parts.set(id, (parts.get(id) ?? 0) + 1);
  const blameOf = (id: string): number => {
    const item = items.get(id);
    return (item && isMovable(item) ? findings.length : 0) + (parts.get(id) ?? 0);
  };
  const byBlame = (a: string, b: string): number => blameOf(b) - blameOf(a) || compareText(a, b);

  const groups = new Map<string, Finding[]>();
  for (const finding of findings) {
    const key = JSON.stringify([topicOf(finding), suspectsOf(finding).sort(byBlame)[0]]);
    if (!groups.get(key)?.push(finding)) groups.set(key, [finding]);
  }
  return [...groups.values()].map((group) => {
    const shared = suspectsOf(group[0]).filter((id) => group.every((finding) => finding.items.includes(id)));
    const names = shared
      .sort(byBlame)
      .flatMap((id) => items.get(id) ?? [])
      .map(nameOf);
    return { title: topicOf(group[0]) ?? capitalised(listed(names, 2) || "the room"), findings: group };
  });
}
