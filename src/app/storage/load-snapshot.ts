import { z } from "zod";
import { checked } from "../../plan/input-error.ts";
import { loadPlan } from "../../plan/parse.ts";
import { bodySchema, circularSchema, PARTS } from "../../receipts/receipt.ts";
import { signingSchema } from "../../receipts/signing.ts";
import { entrySchema } from "../../workspace/activity.ts";
import type { Snapshot } from "../../workspace/state.ts";

const issuedSchema = z.object({
  receipt: z.object({ body: bodySchema, hash: z.string() }),
  plan: z.object({}),
  circular: circularSchema.optional(),
});
const snapshotSchema = z.object({
  receipts: z.array(issuedSchema).optional(),
  signing: signingSchema.optional(),
  activity: z.array(entrySchema).optional(),
});

/** Throws an `InputError` if what was stored cannot be opened. It checks the parts that a backup file can bring. */
export function loadSnapshot(stored: unknown): Snapshot {
  const snapshot = Object(stored);
  const { receipts = [] } = checked(snapshotSchema, snapshot, "The stored plan");
  // The plan is compared with these on every edit. Older copies are checked when they are verified.
  for (const part of PARTS) {
    const latest = receipts.findLastIndex(({ receipt }) => receipt.body.signOff?.part === part);
    if (latest >= 0) loadPlan(snapshot.receipts[latest].plan);
  }
  const published = receipts.findLastIndex(({ circular }) => circular);
  if (published >= 0) loadPlan(snapshot.receipts[published].plan);
  return { ...snapshot, plan: loadPlan(snapshot.plan) };
}
