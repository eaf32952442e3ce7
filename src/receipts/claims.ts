import { limitsOf } from "../audit/packs.ts";
import type { Finding, Report } from "../audit/report.ts";
import { compareText, type Plan, ROOM } from "../plan/plan.ts";
import { aliasesOf } from "./aliases.ts";
import type { ReceiptBody, ReceiptFinding } from "./receipt.ts";

/** The one rule of the audit that is not about the room. */
export const SEATING = "seating";

/** What a receipt says that a new audit can confirm. */
export type Claims = Pick<
  ReceiptBody,
  "pack" | "limits" | "looserThanPack" | "notCovered" | "occupancy" | "scale" | "verdict" | "rules" | "findings"
>;

/** A function that leaves out of a finding all that could name a person. */
export function anonymiserFor(plan: Plan): (finding: Finding) => ReceiptFinding {
  const aliases = aliasesOf(plan).set(ROOM, ROOM);
  return ({ rule, level, source, items, affects, at, measured, required }) => {
    const causes = items.flatMap((id) => aliases.get(id) ?? []);
    return JSON.parse(
      JSON.stringify({ rule, level, source, items: causes, affected: affects.length, at, measured, required }),
    );
  };
}

/** A report's own order follows ids that may be guests'. */
export const sortedByContent = <T>(list: T[]): T[] =>
  list
    .map((entry) => ({ entry, text: JSON.stringify(entry) }))
    .sort((a, b) => compareText(a.text, b.text))
    .map(({ entry }) => entry);

export const claimsOf = (plan: Plan, report: Report): Claims => ({
  pack: plan.pack,
  limits: limitsOf(plan),
  looserThanPack: report.looserThanPack,
  notCovered: report.notCovered,
  ...(report.occupancy && { occupancy: report.occupancy }),
  ...(plan.scale && { scale: plan.scale }),
  verdict: report.verdict,
  rules: report.rules,
  findings: sortedByContent(report.findings.map(anonymiserFor(plan))),
});
