import { audit, verdictOf } from "../audit/audit.ts";
import { seatingNotCovered } from "../audit/coverage.ts";
import type { Finding, Verdict } from "../audit/report.ts";
import { tightPlaces } from "../audit/tight-places.ts";
import type { Plan } from "../plan/plan.ts";
import { anonymiserFor, type Claims, claimsOf, SEATING, sortedByContent } from "./claims.ts";
import type { Part, TapedWidth } from "./receipt.ts";
import { standingTapes, withTapes } from "./taped.ts";

/** What the checks of one part found. */
export interface PartReport {
  /** As the person signing reads them. */
  findings: Finding[];
  /** The same, and all else that the receipt will say, for outsiders. */
  claims: Claims;
}

type Found = { findings: Finding[]; rules: Record<string, Verdict> } & Partial<Omit<Claims, "findings">>;

/** Of the widths taped so far, those that count for this plan, each held to its limit there. */
export const tapesOn = (plan: Plan, taped: TapedWidth[] = []): TapedWidth[] =>
  taped.length > 0 ? standingTapes(taped, plan, tightPlaces(plan)) : [];

function layout(plan: Plan, taped: TapedWidth[]): Found {
  const report = withTapes(audit(plan), plan, taped);
  const { [SEATING]: _, ...rules } = report.rules;
  const ofSeating = seatingNotCovered(plan);
  return {
    ...claimsOf(plan, report),
    notCovered: report.notCovered.filter((sentence) => !ofSeating.includes(sentence)),
    findings: report.findings.filter(({ rule }) => rule !== SEATING),
    rules,
  };
}

function seating(plan: Plan): Found {
  const findings = audit(plan).findings.filter(({ rule }) => rule === SEATING);
  const notCovered = [...seatingNotCovered(plan), "Routes to wheelchair users' places, which are part of the layout."];
  return { findings, rules: { [SEATING]: verdictOf(findings) }, notCovered };
}

/** The rota's code brings a calendar with it, which no other part needs. */
async function rota(plan: Plan): Promise<Found> {
  const { findings, verdict } = (await import("../crew/audit.ts")).auditRota(plan);
  const notCovered = ["Employment law: the rota is checked against the venue's own settings."];
  return { findings, rules: { rota: verdict }, notCovered };
}

/** `taped` counts for the layout alone. */
export async function checkPart(plan: Plan, part: Part, taped: TapedWidth[] = []): Promise<PartReport> {
  const { findings, ...found } = await { layout, seating, rota }[part](plan, taped);
  const unsaid = { pack: plan.pack, limits: {}, looserThanPack: {}, notCovered: [] };
  const anonymous = sortedByContent(findings.map(anonymiserFor(plan)));
  return { findings, claims: { ...unsaid, ...found, verdict: verdictOf(findings), findings: anonymous } };
}
