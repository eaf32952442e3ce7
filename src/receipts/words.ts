import { type Part, partOf, type Receipt, type SignOff } from "./receipt.ts";
import type { Check, Verification } from "./verify.ts";

export const PART_NAMES: Record<Part, string> = { layout: "Layout", seating: "Seating", rota: "Rota" };

export const OUTCOME_WORDS: Record<SignOff["outcome"], string> = {
  passed: "Passed and signed",
  exceptions: "Signed with exceptions",
};

/** The first 128 bits, in groups that can be read aloud. */
export const shortFingerprint = (key: string): string =>
  key
    .slice(0, 32)
    .toUpperCase()
    .replace(/(.{4})\B/g, "$1 ");

export const SIGNATURE_PROVES =
  "A signature proves that the receipt has not changed since it was signed, and that it was signed in the browser that holds the key with this fingerprint.";

export const SIGNATURE_DOES_NOT_PROVE =
  "It does not prove who was at the keyboard, that the name and the time are true, that the real room matches the plan, or that the event meets the law. Anyone can make a key, so ask the venue for its fingerprint and compare the two.";

export const CHECK_NAMES: Record<Check["name"], string> = {
  receipt: "Receipt intact",
  signature: "Signature",
  plan: "Same plan",
  audit: "Same findings",
  chain: "Chain",
};

export function verificationHeadline({ result, scope, signOff }: Verification): string {
  if (result === "failed") return "Not verified";
  if (result === "audit-differs") return "Unaltered, but this version's audit differs";
  return scope === "layout" && !signOff ? "Verified for the layout only" : "Verified";
}

/** Such as "Layout: Signed with exceptions by Ana Ruiz, Duty manager". */
export const describeSignOff = ({ part, outcome, signer }: SignOff): string =>
  `${PART_NAMES[part]}: ${OUTCOME_WORDS[outcome]} by ${signer.name}, ${signer.role}`;

/** With no extension. The plan's name is left out, as it may be someone's. */
export const receiptFileName = ({ body }: Receipt): string =>
  `${PART_NAMES[partOf(body) ?? "layout"]} receipt ${body.issuedAt.slice(0, 10)}`;
