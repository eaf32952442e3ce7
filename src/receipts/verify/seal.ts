import { verdictOf } from "../../audit/audit.ts";
import { isFault } from "../../audit/report.ts";
import { counted } from "../../audit/words.ts";
import { describeIssue, InputError, quoted } from "../../plan/input-error.ts";
import { same } from "../../plan/patch.ts";
import { sortedByContent } from "../claims.ts";
import { hashOf } from "../hash.ts";
import type { UnverifiedReceipt } from "../parse.ts";
import { bodySchema, type ReceiptBody } from "../receipt.ts";
import { signerOf } from "../signature.ts";
import { shortFingerprint } from "../words.ts";
import { confirmed, failed, type Outcome, unchecked } from "./outcome.ts";

/** Whether a sign-off accepts exactly the findings that it lists, and says "passed" only if there are none. */
function isConsistent({ signOff, findings, verdict }: ReceiptBody): boolean {
  if (!signOff) return true;
  const faults = findings.filter(isFault);
  return (
    verdict === verdictOf(findings) &&
    signOff.outcome === (faults.length > 0 ? "exceptions" : "passed") &&
    same(sortedByContent(signOff.exceptions.map(({ finding }) => finding)), sortedByContent(faults))
  );
}

export async function checkIntact({ body, hash }: UnverifiedReceipt): Promise<Outcome> {
  if ((await hashOf(body)) !== hash) return failed("The receipt was altered: its hash does not match.");
  const { data, error } = bodySchema.safeParse(body);
  if (error)
    return failed(`This Floorproof writes no such receipt: ${describeIssue(error.issues[0], body, "its body")}`);
  if (!isConsistent(data))
    return failed("The receipt contradicts itself: its outcome does not follow from its findings.");
  return confirmed("The receipt matches its hash.");
}

/** A fingerprint as a person gives it, whole or as it is shown, in lower case with no spaces. */
export function readFingerprint(text: string): string {
  const digits = text.replace(/[\s:-]/g, "").toLowerCase();
  if (/^[0-9a-f]{32,64}$/.test(digits)) return digits;
  throw new InputError(`${quoted(text)} is not a fingerprint, which has at least 32 digits and letters from A to F.`);
}

/** `expected` is the fingerprint, or its start, that the venue gave out. */
export async function checkSignature({ body, signature }: UnverifiedReceipt, expected?: string): Promise<Outcome> {
  if (!signature && body.signOff !== undefined)
    return failed("The receipt records a sign-off, but its signature is gone.");
  if (!signature) return (expected ? failed : unchecked)("The receipt is not signed.");
  const key = await signerOf(body, signature);
  if (!key) return failed("The signature is not of this receipt: one or the other was altered.");
  if (key !== Object(body.signOff).key) return failed("It is signed with another key than the one that it names.");
  const signed = `Signed with the key ${shortFingerprint(key)}`;
  if (!expected) return confirmed(`${signed}. Compare that with the venue's.`);
  return key.startsWith(expected)
    ? confirmed(`${signed}, as expected.`)
    : failed(`${signed}, which is not the one expected.`);
}

/** Follows a receipt back through as many of those before it as were given. */
export async function checkChain(body: ReceiptBody, earlier: UnverifiedReceipt[]): Promise<Outcome> {
  if (!body.previousHash) return confirmed("It is the first receipt of its chain.");
  if (earlier.length === 0) return unchecked("It follows an earlier receipt, which was not given.");
  const unused = new Map(earlier.map((receipt) => [receipt.hash, receipt]));
  let [next, count]: [unknown, number] = [body.previousHash, 0];
  for (let link = unused.get(String(next)); link; link = unused.get(String(next))) {
    const outcomes = [await checkIntact(link), await checkSignature(link)];
    if (outcomes.some(({ status }) => status === "failed")) return failed("An earlier receipt was altered.");
    unused.delete(link.hash);
    [next, count] = [link.body.previousHash, count + 1];
  }
  const followed = `It follows ${counted(count, "intact receipt")}`;
  if (!next) return confirmed(`${followed}, back to the first.`);
  if (unused.size === 0) return unchecked(`${followed}. Those before that were not given.`);
  return failed("The chain is broken: a receipt is missing from those given, or was replaced.");
}
