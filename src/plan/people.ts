import { z } from "zod";
import { flag, id, MAX, text } from "./fields.ts";

export const guestSchema = z.strictObject({
  id,
  name: text,
  table: id.optional(),
  /** Numbered clockwise from 1. */
  seat: z.int().min(1).max(MAX.seats).optional(),
  pinned: flag,
  wheelchair: flag,
  diet: z.array(text).optional(),
  tags: z.record(z.string(), text).optional(),
});
export type Guest = z.infer<typeof guestSchema>;

/** With a `weight` a rule is a preference; without one it is hard. */
const common = { id, weight: z.number().positive().optional(), note: text.optional() };
const guests = z.array(id).min(1).max(MAX.guests);

export const seatingRuleSchema = z.discriminatedUnion("type", [
  z.strictObject({ ...common, type: z.literal("together"), guests }),
  z.strictObject({ ...common, type: z.literal("apart"), guests }),
  z.strictObject({ ...common, type: z.literal("at-table"), guests, tables: z.array(id).max(MAX.items) }),
  z.strictObject({ ...common, type: z.literal("spread"), by: text.min(1), max: z.int().min(1) }),
]);
export type SeatingRule = z.infer<typeof seatingRuleSchema>;
