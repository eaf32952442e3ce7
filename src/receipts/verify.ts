import type { Verdict } from "../audit/report.ts";
import type { Plan } from "../plan/plan.ts";
import { hashOf } from "./hash.ts";
import { loadReceipt } from "./parse.ts";
import { PRODUCT_VERSION } from "./product-version.ts";
import { bodySchema, type Publication, partOf, type ReceiptBody, type SignOff } from "./receipt.ts";
import { auditAgain, type Scope } from "./verify/audit-again.ts";
import { confirmed, failed, type Outcome, unchecked } from "./verify/outcome.ts";
import { checkChain, checkIntact, checkSignature, readFingerprint } from "./verify/seal.ts";
import { withoutPeople } from "./without-people.ts";

export interface Check extends Outcome {
  name: "receipt" | "signature" | "plan" | "audit" | "chain";
}

export interface Verification {
  /** Whether the receipt is true of the plan, which is not whether the plan passes. */
  ok: boolean;
  /** `audit-differs`: the receipt is as it was signed, for this plan, but by a version that checked it differently. */
  result: "verified" | "audit-differs" | "failed";
  /** All five, in order. */
  checks: Check[];
  /** This and the rest are left out if it failed, as nothing that the receipt says can then be relied on. */
  scope?: Scope;
  verdict?: Verdict;
  issuedAt?: string;
  signOff?: SignOff;
  publication?: Publication;
}

export interface VerifyOptions {
  /** The receipts before it, in any order. */
  earlier?: unknown[];
  /** The fingerprint of the key that must have signed it. */
  key?: string;
}

async function checkPlan(
  body: ReceiptBody,
  plan: Plan,
  fromOtherVersion: boolean,
): Promise<Outcome & { scope?: Scope }> {
  const planHash = await hashOf(plan);
  const isSameLayout = async (): Promise<boolean> => (await hashOf(withoutPeople(plan))) === body.layoutHash;
  if (planHash === body.planHash && (fromOtherVersion || (await isSameLayout()))) {
    return { ...confirmed("The plan is the same."), scope: "plan" };
  }
  if (planHash === body.layoutHash) {
    const part = partOf(body) ?? "layout";
    return part === "layout"
      ? { ...confirmed("The layout is the same. This copy has no people in it."), scope: "layout" }
      : failed(`This copy of the plan has no people in it, and the receipt is for the ${part}.`);
  }
  return (await isSameLayout())
    ? failed("The layout is the same, but the guests or seating rules, the crew or the notes have changed.")
    : failed("The room or its furniture differs from the plan that the receipt is for.");
}

/** Checks a receipt and audits its plan again. Throws an `InputError` if it, or an earlier one, is no receipt at all. */
export async function verifyReceipt(value: unknown, plan: Plan, options: VerifyOptions = {}): Promise<Verification> {
  const written = loadReceipt(value);
  const earlier = (options.earlier ?? []).map(loadReceipt).filter(({ hash }) => hash !== written.hash);
  const receipt = await checkIntact(written);
  const signature = await checkSignature(written, options.key === undefined ? undefined : readFingerprint(options.key));
  const { data: body } = bodySchema.safeParse(written.body);
  if (!body) {
    const unread = unchecked("Not checked, as the receipt cannot be read.");
    return {
      ok: false,
      result: "failed",
      checks: listOf({ receipt, signature, plan: unread, audit: unread, chain: unread }),
    };
  }

  const isSealed = receipt.status === "ok" && signature.status === "ok";
  const fromOtherVersion = isSealed && body.productVersion !== PRODUCT_VERSION;
  const { scope, ...samePlan } = await checkPlan(body, plan, fromOtherVersion);
  const audit = scope
    ? await auditAgain(body, plan, scope, fromOtherVersion)
    : unchecked("Not checked, as this is not the receipt's plan.");
  const checks = listOf({ receipt, signature, plan: samePlan, audit, chain: await checkChain(body, earlier) });
  if (checks.some(({ status }) => status === "failed")) return { ok: false, result: "failed", checks };
  const ok = audit.status === "ok";
  const { verdict, issuedAt, signOff, publication } = body;
  return {
    ok,
    result: ok ? "verified" : "audit-differs",
    checks,
    scope,
    verdict,
    issuedAt,
    ...(signOff && { signOff }),
    ...(publication && { publication }),
  };
}

const listOf = (outcomes: Record<Check["name"], Outcome>): Check[] =>
  Object.entries(outcomes).map(([name, outcome]) => ({ name: name as Check["name"], ...outcome }));
