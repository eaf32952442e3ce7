import { z } from "zod";
import { checked } from "../../plan/input-error.ts";
import { loadPlan } from "../../plan/parse.ts";
import { bodySchema } from "../../receipts/receipt.ts";
import type { Snapshot } from "../../workspace/state.ts";

/** A restored backup can hold anything in their place. */
const receiptsSchema = z
  .array(z.object({ receipt: z.object({ body: bodySchema, hash: z.string() }), plan: z.object({ name: z.string() }) }))
  .optional();

/** Throws an `InputError` if what was stored cannot be opened. */
export function loadSnapshot(stored: unknown): Snapshot {
  const snapshot = Object(stored);
  checked(receiptsSchema, snapshot.receipts, "The list of receipts");
  return { ...snapshot, plan: loadPlan(snapshot.plan) };
}
