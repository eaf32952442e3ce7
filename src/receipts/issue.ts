import type { Report } from "../audit/report.ts";
import type { Plan } from "../plan/plan.ts";
import { type Claims, claimsOf } from "./claims.ts";
import { hashOf } from "./hash.ts";
import { PRODUCT_VERSION, RECEIPT_VERSION, type Receipt, type ReceiptBody } from "./receipt.ts";
import { withoutPeople } from "./without-people.ts";

export interface ReceiptContext {
  /** The caller's clock: the library has none. */
  issuedAt: Date;
  proposalHash?: string;
  previousHash?: string;
}

export const bodyOf = async (plan: Plan, claims: Claims, context: ReceiptContext): Promise<ReceiptBody> => ({
  version: RECEIPT_VERSION,
  productVersion: PRODUCT_VERSION,
  issuedAt: context.issuedAt.toISOString(),
  planHash: await hashOf(plan),
  layoutHash: await hashOf(withoutPeople(plan)),
  proposalHash: context.proposalHash ?? null,
  previousHash: context.previousHash ?? null,
  ...claims,
});

/** `report` must be the audit of this very plan. It is passed in so that the app can have its worker make it. */
export async function issueReceipt(plan: Plan, report: Report, context: ReceiptContext): Promise<Receipt> {
  const body = await bodyOf(plan, claimsOf(plan, report), context);
  return { body, hash: await hashOf(body) };
}
