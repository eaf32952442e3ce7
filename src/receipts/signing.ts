import { z } from "zod";
import { itemSchema } from "../plan/item.ts";
import { findingSchema, PARTS, tapedSchema } from "./receipt.ts";

/** A person's word that a finding may stay as it then was. It may name guests, and never leaves the workspace. */
const acceptanceSchema = z.object({
  part: z.enum(PARTS),
  finding: z.object({
    ...findingSchema.omit({ affected: true }).shape,
    id: z.string(),
    message: z.string(),
    affects: z.array(z.string()),
  }),
  /** The items that caused it, as they stood. */
  things: z.array(itemSchema),
  by: z.string(),
  reason: z.string(),
});
export type Acceptance = z.infer<typeof acceptanceSchema>;

/** What has been gathered for signing. It is kept beside the plan, and carries over from one sign-off to the next. */
export const signingSchema = z.object({ acceptances: z.array(acceptanceSchema), taped: z.array(tapedSchema) });
export type Signing = z.infer<typeof signingSchema>;

export const NOTHING_PREPARED: Signing = { acceptances: [], taped: [] };
