import { limitsOf } from "../audit/packs.ts";
import type { Finding, Report } from "../audit/report.ts";
import { compareText, type Plan, ROOM } from "../plan/plan.ts";
import type { ReceiptBody, ReceiptFinding } from "./receipt.ts";

/** What a receipt says that a new audit can confirm. */
export type Claims = Pick<
  ReceiptBody,
  "pack" | "limits" | "looserThanPack" | "notCovered" | "occupancy" | "scale" | "verdict" | "rules" | "findings"
>;

/** Sorted by content, as the report's own order follows ids that may be guests'. */
function anonymous(findings: Finding[], plan: Plan): ReceiptFinding[] {
  const things = new Set([ROOM, ...plan.items.map(({ id }) => id)]);
  return findings
    .map(({ rule, level, source, items, affects, at, measured, required }) => {
      const causes = items.filter((id) => things.has(id));
      return JSON.stringify({ rule, level, source, items: causes, affected: affects.length, at, measured, required });
    })
    .sort(compareText)
    .map((text) => JSON.parse(text));
}

export const claimsOf = (plan: Plan, report: Report): Claims => ({
  pack: plan.pack,
  limits: limitsOf(plan),
  looserThanPack: report.looserThanPack,
  notCovered: report.notCovered,
  ...(report.occupancy && { occupancy: report.occupancy }),
  ...(plan.scale && { scale: plan.scale }),
  verdict: report.verdict,
  rules: report.rules,
  findings: anonymous(report.findings, plan),
});
