import { z } from "zod";
import { flag, id, MAX, size, text } from "./fields.ts";

/** How a room is used, which sets how many people its floor is taken to hold. The first is the most crowded. */
export const USES = {
  standing: "Standing",
  chairs: "Chairs in rows",
  tables: "Tables and chairs",
  classroom: "Classroom",
  outpatient: "Clinic",
};
export type Use = keyof typeof USES;

const owned = z.int().min(0).max(1_000_000);

/** The furniture that a venue has. A table with no `depth` is round. What is left out is taken to be unlimited. */
const stockSchema = z.strictObject({
  tables: z
    .array(z.strictObject({ width: size, depth: size.optional(), count: owned }))
    .max(50)
    .optional(),
  chairs: owned.optional(),
});
export type Stock = z.infer<typeof stockSchema>;

/** What the national packs need to know beyond the drawing. A fact that is left out takes its stricter value. */
export const venueSchema = z.strictObject({
  use: z.enum(Object.keys(USES) as Use[]).optional(),
  sprinklers: flag,
  voiceAlarm: flag,
  ceilingHeight: size.optional(),
  /** Staff, performers and anyone else who has no seat on the plan. */
  extraPeople: z.int().min(0).max(1_000_000).optional(),
  /** England: the building is not new, so its doors may be narrower. */
  existingBuilding: flag,
  /** Germany: the state counts escape widths between the steps of 0.60 m. */
  widthsBetweenSteps: flag,
  /** Generated layouts stay within it. No check reads it. */
  stock: stockSchema.optional(),
});
export type Venue = z.infer<typeof venueSchema>;

/** Stations and doors to be visited in order, by a wheelchair or by something of the given `width`. */
export const journeySchema = z.strictObject({
  id,
  label: text.optional(),
  stops: z.array(id).max(MAX.stops),
  width: size.optional(),
});
export type Journey = z.infer<typeof journeySchema>;

export const journeyName = ({ id, label }: Journey): string => label || `Journey ${id}`;
