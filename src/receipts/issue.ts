import type { Report } from "../audit/report.ts";
import type { Plan } from "../plan/plan.ts";
import { aliasesOf, withItemsAliased } from "./aliases.ts";
import { type Claims, claimsOf } from "./claims.ts";
import { hashOf } from "./hash.ts";
import { PRODUCT_VERSION } from "./product-version.ts";
import { RECEIPT_VERSION, type Receipt, type ReceiptBody, type TapedWidth } from "./receipt.ts";
import { withTapes } from "./taped.ts";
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

/**
 * `report` must be the audit of this very plan. It is passed in so that the app can have its worker make it.
 * Any `taped` widths count towards the verdict, and are recorded so that it can be verified.
 */
export async function issueReceipt(
  plan: Plan,
  report: Report,
  context: ReceiptContext,
  taped: TapedWidth[] = [],
): Promise<Receipt> {
  const claims = claimsOf(plan, withTapes(report, plan, taped));
  const body = {
    ...(await bodyOf(plan, claims, context)),
    ...(taped.length > 0 && { taped: withItemsAliased(taped, aliasesOf(plan)) }),
  };
  return { body, hash: await hashOf(body) };
}
