import type { Report } from "../audit/report.ts";
import type { Plan } from "../plan/plan.ts";
import { claimsOf } from "./claims.ts";
import { hashOf } from "./hash.ts";
import { PRODUCT_VERSION, RECEIPT_VERSION, type Receipt, type ReceiptBody } from "./receipt.ts";
import { withoutPeople } from "./without-people.ts";

export interface ReceiptContext {
  /** The caller's clock: the library has none. */
  issuedAt: Date;
  proposalHash?: string;
  previousHash?: string;
}

/** `report` must be the audit of this very plan. It is passed in so that the app can have its worker make it. */
export async function issueReceipt(plan: Plan, report: Report, context: ReceiptContext): Promise<Receipt> {
  const body: ReceiptBody = {
    version: RECEIPT_VERSION,
    productVersion: PRODUCT_VERSION,
    issuedAt: context.issuedAt.toISOString(),
    planHash: await hashOf(plan),
    layoutHash: await hashOf(withoutPeople(plan)),
    proposalHash: context.proposalHash ?? null,
    previousHash: context.previousHash ?? null,
    ...claimsOf(plan, report),
  };
  return { body, hash: await hashOf(body) };
}
