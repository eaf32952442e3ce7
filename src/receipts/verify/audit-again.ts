import { audit, verdictOf } from "../../audit/audit.ts";
import { seatingNotCovered } from "../../audit/coverage.ts";
import { counted, listed } from "../../audit/words.ts";
import { MAX } from "../../plan/fields.ts";
import { same } from "../../plan/patch.ts";
import { compareText, type Plan } from "../../plan/plan.ts";
import { ownTapesIn } from "../aliases.ts";
import { checkPart } from "../check-part.ts";
import { type Claims, claimsOf, SEATING, sortedByContent } from "../claims.ts";
import { PRODUCT_VERSION } from "../product-version.ts";
import { partOf, type ReceiptBody, type ReceiptFinding } from "../receipt.ts";
import { withTapes } from "../taped.ts";
import { confirmed, differs, failed, type Outcome } from "./outcome.ts";

/** `layout` if the plan came without its people. */
export type Scope = "plan" | "layout";

const CLAIM_NAMES: Record<keyof Claims, string> = {
  pack: "the rule pack",
  limits: "the limits",
  looserThanPack: "which limits are looser than the pack's",
  notCovered: "what was not covered",
  occupancy: "the occupant load",
  scale: "the scale of the drawing",
  verdict: "the verdict",
  rules: "the rules' outcomes",
  findings: "the findings",
};

async function claimsLike(body: ReceiptBody, plan: Plan): Promise<Claims> {
  const [part, tapes] = [partOf(body), ownTapesIn(body, plan)];
  return part ? (await checkPart(plan, part, tapes)).claims : claimsOf(plan, withTapes(audit(plan), plan, tapes));
}

/**
 * Guests who outnumber the seats add to the load, so those that the receipt counts are put back, nameless and with no
 * table. They cannot go back as `extraPeople`, by which the German pack also sets its aisles.
 */
async function layoutClaims(body: ReceiptBody, layout: Plan): Promise<Claims> {
  const { guests: placed = [], venue } = layout;
  const headcount = Math.min(MAX.guests, (body.occupancy?.planned ?? 0) - (venue?.extraPeople ?? 0));
  const standing = Array.from({ length: headcount - placed.length }, (_, i) => ({ id: `standing-${i}`, name: "" }));
  const crowded = { ...layout, guests: [...placed, ...standing] };
  const claims = await claimsLike(body, crowded);
  const ofStandIns = seatingNotCovered(crowded);
  const notCovered = claims.notCovered.filter((sentence) => !ofStandIns.includes(sentence));
  return body.signOff ? claims : withSeatingOf(body, { ...claims, notCovered });
}

/** An audit of the layout cannot know the seating, so it takes the receipt's word for that alone. */
function withSeatingOf(body: ReceiptBody, claims: Claims): Claims {
  const seating = body.findings.filter(({ rule }) => rule === SEATING);
  const room = claims.findings.filter(({ rule }) => rule !== SEATING);
  // Findings are in order of rule first, and this sort is stable.
  const findings = [...room, ...seating].sort((a, b) => compareText(a.rule, b.rule));
  const rules = { ...claims.rules, [SEATING]: verdictOf(seating) };
  // Guests can add to what was not covered, and never take from it.
  const { notCovered } = claims.notCovered.every((sentence) => body.notCovered.includes(sentence)) ? body : claims;
  return { ...claims, notCovered, findings, rules, verdict: verdictOf(findings) };
}

const uncited = (findings: ReceiptFinding[]): ReceiptFinding[] =>
  sortedByContent(findings.map((finding) => ({ ...finding, source: "" })));

/** Another version may word things otherwise, and have more rules and limits. What counts is what it finds. */
function acrossVersions(body: ReceiptBody, claims: Claims): Outcome {
  const [were, are] = [uncited(body.findings), uncited(claims.findings)];
  const versions = `Floorproof ${body.productVersion} signed it, and this is ${PRODUCT_VERSION}`;
  const unaltered = `${versions}. The receipt has not been altered since it was signed.`;
  const footingOf = ({ pack, scale, looserThanPack }: Claims): unknown => [
    pack,
    scale,
    Object.keys(looserThanPack).sort(),
  ];
  if (!same(footingOf(body), footingOf(claims))) {
    return differs(`A new audit differs on the rule pack, the scale or which limits were loosened. ${unaltered}`);
  }
  if (same(were, are)) return confirmed(`A new audit finds the same. ${versions}.`);
  const lacking = (list: ReceiptFinding[], other: ReceiptFinding[]): number => {
    const known = new Set(other.map((finding) => JSON.stringify(finding)));
    return list.filter((finding) => !known.has(JSON.stringify(finding))).length;
  };
  const change = `${counted(lacking(are, were), "finding is", "findings are")} new or changed, and ${lacking(were, are)} gone`;
  return differs(`A new audit differs: ${change}. ${unaltered}`);
}

/** `fromOtherVersion` must rest on a true signature: anyone can write another version into an unsigned receipt. */
export async function auditAgain(
  body: ReceiptBody,
  plan: Plan,
  scope: Scope,
  fromOtherVersion: boolean,
): Promise<Outcome> {
  const claims = await (scope === "plan" ? claimsLike : layoutClaims)(body, plan);
  if (fromOtherVersion) return acrossVersions(body, claims);
  const untrue = (Object.keys(CLAIM_NAMES) as (keyof Claims)[]).filter((key) => !same(claims[key], body[key]));
  if (untrue.length === 0) {
    const isPartial = scope === "layout" && !body.signOff;
    return confirmed(isPartial ? "A new audit of the layout agrees. Seating was not checked." : "A new audit agrees.");
  }
  const topics = listed(
    untrue.map((key) => CLAIM_NAMES[key]),
    untrue.length,
  );
  const versions =
    body.productVersion === PRODUCT_VERSION
      ? ""
      : ` It says that Floorproof ${body.productVersion} made it, and this is ${PRODUCT_VERSION}. With no true signature, a change of rules cannot be told from a forgery.`;
  return failed(`A new audit disagrees with the receipt on ${topics}.${versions}`);
}
