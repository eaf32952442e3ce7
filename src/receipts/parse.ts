import { z } from "zod";
import { checked, InputError } from "../plan/input-error.ts";
import { parseJson } from "../plan/parse.ts";
import { RECEIPT_VERSION } from "./receipt.ts";

/** Only enough to tell a receipt from another file. Anything else amiss in `body` is tampering, for `verify` to report. */
const envelopeSchema = z.strictObject({
  body: z.looseObject({ planHash: z.string() }),
  hash: z.string(),
  signature: z.looseObject({}).optional(),
});
export type UnverifiedReceipt = z.infer<typeof envelopeSchema>;

/** Throws an `InputError` unless the value is a receipt of a version that can be verified. */
export function loadReceipt(value: unknown): UnverifiedReceipt {
  const { body } = Object(value);
  if (body === undefined) throw new InputError('This is not a Floorproof receipt: it has no "body".');
  if (typeof body?.version === "number" && body.version > RECEIPT_VERSION) {
    throw new InputError(`This receipt has version ${body.version}, and needs a newer Floorproof to verify it.`);
  }
  return checked(envelopeSchema, value, "The receipt");
}

export const parseReceipt = (text: string): UnverifiedReceipt => loadReceipt(parseJson(text));
