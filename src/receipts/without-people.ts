import { text } from "../plan/fields.ts";
import { type Item, nounOf } from "../plan/item.ts";
import type { Guest } from "../plan/people.ts";
import { compareText, journeyStops, type Plan, roomAlone } from "../plan/plan.ts";
import { aliased } from "./aliases.ts";
import { isPlain } from "./plain.ts";
import { redactorFor, WITHHELD } from "./redact.ts";

/** Where wheelchair users sit, in an order that says nothing of the list's. */
export const wheelchairPlaces = (guests: Guest[] = []): { table: string; seat?: number }[] =>
  guests
    .flatMap(({ wheelchair, table, seat }) => (wheelchair && table ? { table, ...(seat && { seat }) } : []))
    .sort((a, b) => compareText(a.table, b.table) || (a.seat ?? 0) - (b.seat ?? 0));

/**
 * The plan with no guests, seating rules or crew, save a nameless stand-in at each wheelchair user's place. Notes go
 * too, or only their text if a journey stops at them.
 */
function emptied(plan: Plan, reword: (words: string, noun: string) => string): Plan {
  const relabelled = <T extends { label?: string }>(record: T, noun: string): T =>
    record.label ? { ...record, label: reword(record.label, noun) } : record;
  const guests = wheelchairPlaces(plan.guests).map(
    (place, index): Guest => ({ id: `wheelchair-${index + 1}`, name: "", ...place, wheelchair: true }),
  );
  const stops = journeyStops(plan);
  // A picture can show anything, such as the names on last year's seating chart.
  const { underlay: _underlay, ...room } = roomAlone(plan);
  return {
    ...room,
    name: reword(plan.name, "Plan"),
    items: plan.items
      .flatMap((item): Item | [] => (item.type !== "note" ? item : stops.has(item.id) ? { ...item, text: "" } : []))
      .map((item) => relabelled(item, nounOf(item))),
    ...(plan.journeys && { journeys: plan.journeys.map((journey) => relabelled(journey, "Journey")) }),
    ...(guests.length > 0 && { guests }),
  };
}

/** For the venue's own use: the room keeps its ids and its wording, less the people that `redact` knows of. */
export const withPeopleWithheld = (plan: Plan, redact = redactorFor(plan)): Plan =>
  // Withholding can lengthen a text, and the result must still load.
  emptied(plan, (words) => text.safeParse(redact(words)).data ?? WITHHELD);

/**
 * For outsiders: a valid plan with the same routes, whose name, labels and ids are all plain. So it cannot name even
 * someone who is on no list.
 *
 * A receipt's `layoutHash` is of this, so a change here keeps a closed event's older receipts from verifying.
 */
export function withoutPeople(plan: Plan): Plan {
  const redact = redactorFor(plan);
  const reword = (words: string, noun: string): string =>
    isPlain(words) && redact(words) === words ? words : `${noun} ${WITHHELD}`;
  return aliased(emptied(plan, reword));
}
