import { audit, verdictOf } from "../audit/audit.ts";
import type { Verdict } from "../audit/report.ts";
import { listed } from "../audit/words.ts";
import { describeIssue } from "../plan/input-error.ts";
import { same } from "../plan/patch.ts";
import { compareText, type Plan } from "../plan/plan.ts";
import { type Claims, claimsOf } from "./claims.ts";
import { hashOf } from "./hash.ts";
import { loadReceipt } from "./parse.ts";
import { bodySchema, PRODUCT_VERSION, type ReceiptBody } from "./receipt.ts";
import { withoutPeople } from "./without-people.ts";

export interface Check {
  name: "receipt" | "plan" | "audit";
  ok: boolean;
  message: string;
}

export interface Verification {
  /** Whether the receipt is true of the plan, which is not whether the plan passes. */
  ok: boolean;
  /** In order, up to the first that fails. */
  checks: Check[];
  /** When `ok`, what was confirmed: `layout` if the plan came without its people, so that seating was not. */
  scope?: "plan" | "layout";
  /** When `ok`, the receipt's verdict. */
  verdict?: Verdict;
}

const SEATING = "seating";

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

/** An audit of the layout cannot know the seating, so it takes the receipt's word for that alone. */
function withSeatingOf(body: ReceiptBody, claims: Claims): Claims {
  const seating = body.findings.filter(({ rule }) => rule === SEATING);
  const room = claims.findings.filter(({ rule }) => rule !== SEATING);
  // Findings are in order of rule first, and this sort is stable.
  const findings = [...room, ...seating].sort((a, b) => compareText(a.rule, b.rule));
  const rules = { ...claims.rules, [SEATING]: verdictOf(seating) };
  return { ...claims, ...addedByGuests(body, claims), findings, rules, verdict: verdictOf(findings) };
}

/** Guests can add to what was not covered and to the people planned, and never take from either. */
function addedByGuests(body: ReceiptBody, { notCovered, occupancy }: Claims): Pick<Claims, "notCovered" | "occupancy"> {
  const planned = Math.max(occupancy?.planned ?? 0, body.occupancy?.planned ?? 0);
  return {
    notCovered: notCovered.every((sentence) => body.notCovered.includes(sentence)) ? body.notCovered : notCovered,
    occupancy: occupancy && { ...occupancy, planned, load: Math.max(occupancy.load, planned) },
  };
}

/** Checks a receipt's hashes and audits the plan again. Throws an `InputError` if it is no receipt at all. */
export async function verifyReceipt(receipt: unknown, plan: Plan): Promise<Verification> {
  const checks: Check[] = [];
  const pass = (name: Check["name"], message: string): number => checks.push({ name, ok: true, message });
  const fail = (name: Check["name"], message: string): Verification => ({
    ok: false,
    checks: [...checks, { name, ok: false, message }],
  });

  const { body: written, hash } = loadReceipt(receipt);
  const { data: body, error } = bodySchema.safeParse(written);
  if (error) return fail("receipt", `The receipt was altered: ${describeIssue(error.issues[0], written, "its body")}`);
  if ((await hashOf(written)) !== hash) return fail("receipt", "The receipt was altered: its hash does not match.");
  pass("receipt", "The receipt matches its hash.");

  const planHash = await hashOf(plan);
  const scope = planHash === body.planHash ? "plan" : "layout";
  const sameLayout = (await hashOf(withoutPeople(plan))) === body.layoutHash;
  if (!sameLayout) return fail("plan", "The room or its furniture differs from the plan that the receipt is for.");
  if (scope === "layout" && planHash !== body.layoutHash) {
    return fail("plan", "The layout is the same, but the guests or seating rules have changed.");
  }
  pass("plan", scope === "plan" ? "The plan is the same." : "The layout is the same. This copy has no guest list.");

  const audited = claimsOf(plan, audit(plan));
  const claims = scope === "plan" ? audited : withSeatingOf(body, audited);
  const untrue = (Object.keys(CLAIM_NAMES) as (keyof Claims)[]).filter((key) => !same(claims[key], body[key]));
  if (untrue.length > 0) {
    const topics = listed(
      untrue.map((key) => CLAIM_NAMES[key]),
      untrue.length,
    );
    const versions =
      body.productVersion === PRODUCT_VERSION
        ? ""
        : ` It says that Floorproof ${body.productVersion} made it; this is ${PRODUCT_VERSION}.`;
    return fail("audit", `A new audit disagrees with the receipt on ${topics}.${versions}`);
  }
  pass(
    "audit",
    scope === "plan" ? "A new audit agrees." : "A new audit of the layout agrees. Seating was not checked.",
  );
  return { ok: true, checks, scope, verdict: body.verdict };
}
