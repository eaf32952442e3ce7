import { text } from "../plan/fields.ts";
import type { Item } from "../plan/item.ts";
import type { Guest } from "../plan/people.ts";
import { compareText, journeyStops, type Plan, roomAlone } from "../plan/plan.ts";
import { redactorFor, WITHHELD } from "./redact.ts";

/** Where wheelchair users sit, in an order that says nothing of the list's. */
export const wheelchairPlaces = (guests: Guest[] = []): { table: string; seat?: number }[] =>
  guests
    .flatMap(({ wheelchair, table, seat }) => (wheelchair && table ? { table, ...(seat && { seat }) } : []))
    .sort((a, b) => compareText(a.table, b.table) || (a.seat ?? 0) - (b.seat ?? 0));

/**
 * The plan with no guests, seating rules or crew, save a nameless stand-in at each wheelchair user's place. Notes go
 * too, or only their text if a journey stops at them, and people are withheld from its name and labels. It is a valid
 * plan with the same routes.
 *
 * A receipt's `layoutHash` is of this, so a change here keeps a closed event's older receipts from verifying.
 */
export function withoutPeople(plan: Plan, redact = redactorFor(plan)): Plan {
  // Withholding can lengthen a text, and the result must still load.
  const safe = (words: string): string => text.safeParse(redact(words)).data ?? WITHHELD;
  const relabelled = <T extends { label?: string }>(record: T): T =>
    record.label ? { ...record, label: safe(record.label) } : record;
  const guests = wheelchairPlaces(plan.guests).map(
    (place, index): Guest => ({ id: `wheelchair-${index + 1}`, name: "", ...place, wheelchair: true }),
  );
  const stops = journeyStops(plan);
  // A picture can show anything, such as the names on last year's seating chart.
  const { underlay: _underlay, ...room } = roomAlone(plan);
  return {
    ...room,
    name: safe(plan.name),
    items: plan.items
      .flatMap((item): Item | [] => (item.type !== "note" ? item : stops.has(item.id) ? { ...item, text: "" } : []))
      .map(relabelled),
    ...(plan.journeys && { journeys: plan.journeys.map(relabelled) }),
    ...(guests.length > 0 && { guests }),
  };
}
