import { z } from "zod";
import { checked } from "../../plan/input-error.ts";
import { loadPlan } from "../../plan/parse.ts";
import { bodySchema } from "../../receipts/receipt.ts";
import { entrySchema } from "../../workspace/activity.ts";
import type { Snapshot } from "../../workspace/state.ts";

const issuedSchema = z.object({ receipt: z.object({ body: bodySchema, hash: z.string() }), plan: z.object({}) });
const snapshotSchema = z.object({
  receipts: z.array(issuedSchema).optional(),
  activity: z.array(entrySchema).optional(),
});

/** Throws an `InputError` if what was stored cannot be opened. It checks the parts that a backup file can bring. */
export function loadSnapshot(stored: unknown): Snapshot {
  const snapshot = Object(stored);
  checked(snapshotSchema, snapshot, "The stored plan");
  return { ...snapshot, plan: loadPlan(snapshot.plan) };
}
