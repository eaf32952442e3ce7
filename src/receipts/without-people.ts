import type { Guest } from "../plan/people.ts";
import { compareText, type Plan, roomAlone } from "../plan/plan.ts";

/** Where wheelchair users sit, in an order that says nothing of the list's. */
export const wheelchairPlaces = (guests: Guest[] = []): { table: string; seat?: number }[] =>
  guests
    .flatMap(({ wheelchair, table, seat }) => (wheelchair && table ? { table, ...(seat && { seat }) } : []))
    .sort((a, b) => compareText(a.table, b.table) || (a.seat ?? 0) - (b.seat ?? 0));

/**
 * The plan with no guests, seating rules or crew, save a nameless stand-in at each wheelchair user's place.
 * It is a valid plan with the same routes, and says nothing of who sat where or of the order of the list.
 */
export function withoutPeople(plan: Plan): Plan {
  const room = roomAlone(plan);
  const guests = wheelchairPlaces(plan.guests).map(
    (place, index): Guest => ({ id: `wheelchair-${index + 1}`, name: "", ...place, wheelchair: true }),
  );
  return guests.length > 0 ? { ...room, guests } : room;
}
