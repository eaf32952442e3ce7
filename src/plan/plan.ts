import { z } from "zod";
import { crewFields } from "./crew.ts";
import { flag, MAX, outline, size, text } from "./fields.ts";
import { type Item, type ItemOf, type ItemType, itemSchema } from "./item.ts";
import { LIMIT_NAMES } from "./limits.ts";
import { guestSchema, seatingRuleSchema } from "./people.ts";
import { scaleSchema } from "./scale.ts";
import { underlaySchema } from "./underlay.ts";
import { journeySchema, venueSchema } from "./venue.ts";

export const FORMAT_VERSION = 1;

/** No field has a default or a transform: a plan in memory is the file as written, so its hash is too. */
export const planSchema = z.strictObject({
  format: z.literal("floorproof"),
  version: z.literal(FORMAT_VERSION),
  name: text,
  pack: z.enum(["essentials", "us", "uk", "de"]),
  limits: z.partialRecord(z.enum(LIMIT_NAMES), size.or(z.literal(0))).optional(),
  /** How lengths are shown. They are always stored in millimetres. */
  units: z.enum(["metric", "imperial"]).optional(),
  venue: venueSchema.optional(),
  journeys: z.array(journeySchema).max(MAX.journeys).optional(),
  scale: scaleSchema.optional(),
  room: z.strictObject({ outline, locked: flag }),
  items: z.array(itemSchema).max(MAX.items),
  guests: z.array(guestSchema).max(MAX.guests).optional(),
  rules: z.array(seatingRuleSchema).max(MAX.rules).optional(),
  ...crewFields,
  underlay: underlaySchema.optional(),
});
export type Plan = z.infer<typeof planSchema>;

/** What findings and routes call the room's outline. */
export const ROOM = "room";

/** By code unit, which no locale can change. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);
export const byId = (a: { id: string }, b: { id: string }): number => compareText(a.id, b.id);

export const indexById = <T extends { id: string }>(records: T[] = []): Map<string, T> =>
  new Map(records.map((record) => [record.id, record]));

export const itemsOf = <T extends ItemType>({ items }: { items: Item[] }, type: T): ItemOf<T>[] =>
  items.filter((item): item is ItemOf<T> => item.type === type);

/** At the largest table; at least 1. */
export const mostSeatsIn = (plan: Plan): number =>
  itemsOf(plan, "table").reduce((most, { seats = 0 }) => Math.max(most, seats), 1);

export const journeyStops = ({ journeys = [] }: Plan): Set<string> => new Set(journeys.flatMap(({ stops }) => stops));

/** A plan with none of its people: no guests, seating rules or crew. */
export function roomAlone(plan: Plan): Plan {
  const { guests: _g, rules: _r, rota: _o, workers: _w, shifts: _s, assignments: _a, ...room } = plan;
  return room;
}
