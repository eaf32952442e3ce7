import { InputError, quoted } from "../plan/input-error.ts";
import { indexById, type Plan } from "../plan/plan.ts";
import { checkPart } from "./check-part.ts";
import { hashOf } from "./hash.ts";
import { bodyOf, type ReceiptContext } from "./issue.ts";
import { type Circular, MOST_WORDS, type Published } from "./receipt.ts";

/**
 * Checks a rota afresh, and records that it was published, whatever the verdict. Nothing is sent to anyone.
 * Throws an `InputError` if there is no rota, or nobody to give it to.
 */
export async function publishRota(plan: Plan, circular: Circular, context: ReceiptContext): Promise<Published> {
  const [note, to, crew] = [
    circular.note.replace(/\r\n?/g, "\n").trim(),
    [...new Set(circular.to)],
    indexById(plan.workers),
  ];
  const stranger = to.find((id) => !crew.has(id));
  if (!plan.shifts?.length) throw new InputError("There are no shifts to publish.");
  if (to.length === 0) throw new InputError("Choose at least one person to get the rota.");
  if (stranger !== undefined) throw new InputError(`The crew has nobody with the id ${quoted(stranger)}.`);
  if (note.length > MOST_WORDS.note) throw new InputError(`A note may have ${MOST_WORDS.note} characters.`);

  const { claims } = await checkPart(plan, "rota");
  const publication = { recipients: to.length, noteHash: await hashOf(note) };
  const body = { ...(await bodyOf(plan, claims, context)), publication };
  return { plan, receipt: { body, hash: await hashOf(body) }, circular: { note, to } };
}
