import { z } from "zod";
import { id, text } from "../../plan/fields.ts";
import { checked, InputError } from "../../plan/input-error.ts";
import { itemSchema } from "../../plan/item.ts";

export const BACKUP_FORMAT = "floorproof-backup";
export const BACKUP_VERSION = 1;

/** A backup is read as one string, and browsers hold none much longer. */
export const MAX_BACKUP_BYTES = 500_000_000;

/** Epoch milliseconds that a `Date` can hold. */
const time = z.number().min(0).max(8.64e15);

/** Plans pass unchecked, so that one which cannot be opened is still kept. Each is checked when it is opened. */
const backupSchema = z.strictObject({
  format: z.literal(BACKUP_FORMAT),
  version: z.literal(BACKUP_VERSION),
  plans: z.array(
    z.strictObject({
      id: text,
      name: text,
      updatedAt: time,
      deletedAt: time.optional(),
      origin: text.optional(),
      snapshot: z.strictObject({
        plan: z.unknown().optional(),
        receipts: z.unknown().optional(),
        signing: z.unknown().optional(),
        activity: z.unknown().optional(),
      }),
      pictures: z.record(id, z.strictObject({ jpeg: z.string() })).optional(),
      versions: z.array(z.strictObject({ name: text, savedAt: time, plan: z.unknown() })),
    }),
  ),
  ownItems: z.array(z.strictObject({ id, name: text, items: z.array(itemSchema).min(1) })),
});
export type Backup = z.infer<typeof backupSchema>;
export type BackedUpPlan = Backup["plans"][number];

export function loadBackup(value: unknown): Backup {
  const { format, version } = Object(value);
  if (format === "floorproof") throw new InputError("It is a single plan, not a backup. Use Open plan.");
  if (format !== BACKUP_FORMAT) throw new InputError("It is not a Floorproof backup.");
  if (version > BACKUP_VERSION) throw new InputError("It was made by a newer Floorproof.");
  return checked(backupSchema, value, "The backup");
}
