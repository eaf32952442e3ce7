import { counted } from "../audit/words.ts";
import { InputError } from "../plan/input-error.ts";
import type { Plan } from "../plan/plan.ts";
import { aliasesOf, withItemsAliased } from "./aliases.ts";
import { checkPart, tapesOn } from "./check-part.ts";
import { anonymiserFor, type Claims, sortedByContent } from "./claims.ts";
import { type Fault, faultsIn } from "./exceptions.ts";
import { hashOf } from "./hash.ts";
import { bodyOf, type ReceiptContext } from "./issue.ts";
import { MOST_WORDS, type Part, type SignedReceipt, type SignOff, type TapedWidth } from "./receipt.ts";
import { redactorFor } from "./redact.ts";
import { fingerprintOf, signatureFor } from "./signature.ts";
import type { Signing } from "./signing.ts";

export interface SignOffRequest extends Partial<Signing> {
  part: Part;
  name: string;
  role: string;
  note?: string;
}

function written(field: keyof typeof MOST_WORDS, text: string): string {
  const words = text.trim();
  if (!words && field !== "note") throw new InputError(`A ${field} is needed.`);
  if (words.length > MOST_WORDS[field]) throw new InputError(`A ${field} may have ${MOST_WORDS[field]} characters.`);
  return words;
}

/** What a sign-off of one part would record, and the findings that must be accepted first. */
export interface PartReview {
  claims: Claims;
  faults: Fault[];
  tapes: TapedWidth[];
}

export async function reviewPart(plan: Plan, part: Part, { acceptances, taped }: Signing): Promise<PartReview> {
  const tapes = part === "layout" ? tapesOn(plan, taped) : [];
  const { findings, claims } = await checkPart(plan, part, tapes);
  return { claims, tapes, faults: faultsIn(plan, part, findings, acceptances) };
}

/**
 * Checks one part of a plan afresh, and signs the result. Guests and crew are withheld from the note and the reasons.
 * Throws an `InputError` while any finding but advice has not been accepted.
 */
export async function signOff(
  plan: Plan,
  { part, name, role, note = "", acceptances = [], taped = [] }: SignOffRequest,
  keys: CryptoKeyPair,
  context: ReceiptContext,
): Promise<SignedReceipt> {
  const { claims, faults, tapes } = await reviewPart(plan, part, { acceptances, taped });
  const [redact, anonymous] = [redactorFor(plan), anonymiserFor(plan)];
  const exceptions = faults.flatMap(({ finding, acceptance }) =>
    acceptance
      ? {
          finding: anonymous(finding),
          by: written("name", acceptance.by),
          reason: redact(written("reason", acceptance.reason)),
        }
      : [],
  );
  const open = faults.length - exceptions.length;
  if (open > 0) throw new InputError(`${counted(open, "finding has", "findings have")} to be fixed or accepted first.`);

  const signed: SignOff = {
    part,
    signer: { name: written("name", name), role: written("role", role) },
    note: redact(written("note", note)),
    outcome: exceptions.length > 0 ? "exceptions" : "passed",
    exceptions: sortedByContent(exceptions),
    taped: withItemsAliased(tapes, aliasesOf(plan)),
    key: await fingerprintOf(keys),
  };
  const body = { ...(await bodyOf(plan, claims, context)), signOff: signed };
  return { body, hash: await hashOf(body), signature: await signatureFor(body, keys) };
}
