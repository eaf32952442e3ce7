import { z } from "zod";
import { point, size } from "./fields.ts";

/** How far a confirmed length may be from the distance between its points, which are rounded. */
export const CONFIRMATION_SLACK = 1;

/** A person's word that two points of the plan are `length` apart in the real room. */
const confirmationSchema = z.strictObject({ from: point, to: point, length: size });
export type Confirmation = z.infer<typeof confirmationSchema>;

/**
 * Only a room that was taken from a drawing has one. Drawings often declare the wrong unit, so its audit cannot pass
 * until it is `confirmed`. It goes into receipts as it is, and so holds no text of anyone's.
 */
export const scaleSchema = z.strictObject({
  source: z.enum(["dxf", "picture"]),
  confirmed: confirmationSchema.optional(),
});
export type Scale = z.infer<typeof scaleSchema>;
