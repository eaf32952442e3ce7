import { z } from "zod";
import { id, MAX } from "../plan/fields.ts";
import { InputError } from "../plan/input-error.ts";
import { type Item, nameOf } from "../plan/item.ts";
import type { Guest } from "../plan/people.ts";
import type { Plan } from "../plan/plan.ts";
import { defineCommand, withFields } from "./command.ts";
import { guestIds } from "./guests.ts";
import { finder, findRecords, replaceRecords, requireDistinct } from "./records.ts";

const placeSchema = z.strictObject({
  guest: id.describe("The guest's id."),
  table: id.describe("The table's id."),
  seat: z.int().min(1).max(MAX.seats).optional().describe("Numbered clockwise from 1. Left out: no particular seat."),
});
export type Place = z.infer<typeof placeSchema>;

/** A pin holds a guest to a place, so it goes with the place. */
export const unseated = (guest: Guest): Guest => withFields(guest, { table: null, seat: null, pinned: null });

function requireSeat(item: Item, seat: number | undefined): void {
  if (item.type !== "table") throw new InputError(`${nameOf(item)} is not a table, so nobody can be seated at it.`);
  if (seat && seat > (item.seats ?? 0)) throw new InputError(`${nameOf(item)} has no seat ${seat}.`);
}

/** Judged once everyone has moved, so that guests can take each other's seats in one command. */
function requireOwnSeats({ guests = [] }: Plan, moved: Guest[], tableName: (id: string) => string): void {
  const key = ({ table, seat }: Guest): string => `${seat} ${table}`;
  const claims = new Map(moved.filter(({ seat }) => seat).map((guest) => [key(guest), guest]));
  for (const guest of guests) {
    const rival = claims.get(key(guest));
    if (!rival?.table || rival === guest) continue;
    throw new InputError(
      `${rival.name} and ${guest.name} cannot both have seat ${rival.seat} at ${tableName(rival.table)}. Choose another, or swap them.`,
    );
  }
}

export const seat = defineCommand(
  z
    .strictObject({ type: z.literal("seat"), places: z.array(placeSchema).min(1).max(MAX.guests) })
    .describe("Puts guests at tables, all at once. A seat must exist, and be free once they have all moved."),
  (plan, { places }) => {
    requireDistinct(
      "guests",
      places.map(({ guest }) => guest),
    );
    const [findGuest, findItem] = [finder(plan, "guests"), finder(plan, "items")];
    const moved = places.flatMap(({ guest: id, table, seat }) => {
      const guest = findGuest(id);
      if (guest.table === table && guest.seat === seat) return [];
      requireSeat(findItem(table), seat);
      return withFields(guest, { table, seat });
    });
    const seated = replaceRecords(plan, "guests", moved);
    requireOwnSeats(seated, moved, (table) => nameOf(findItem(table)));
    return seated;
  },
);

export const unseat = defineCommand(
  z
    .strictObject({ type: z.literal("unseat"), ids: guestIds })
    .describe("Takes guests from their tables. They stay on the list."),
  (plan, { ids }) => replaceRecords(plan, "guests", findRecords(plan, "guests", ids).map(unseated)),
);

const inPlaceOf = (guest: Guest, { table, seat }: Guest): Guest =>
  table ? withFields(guest, { table, seat }) : unseated(guest);

export const swap = defineCommand(
  z
    .strictObject({
      type: z.literal("swap"),
      pairs: z
        .array(z.array(id).length(2))
        .min(1)
        .max(MAX.guests)
        .describe("Pairs of guests' ids. Nobody is in two pairs."),
    })
    .describe("Gives each of a pair the other's table and seat, or lack of one."),
  (plan, { pairs }) => {
    requireDistinct("guests", pairs.flat());
    const find = finder(plan, "guests");
    const swapped = pairs.map((pair) => pair.map(find)).flatMap(([a, b]) => [inPlaceOf(a, b), inPlaceOf(b, a)]);
    return replaceRecords(plan, "guests", swapped);
  },
);

export const pin = defineCommand(
  z
    .strictObject({ type: z.enum(["pin", "unpin"]), ids: guestIds })
    .describe("A pin holds a seated guest in their place. Only a person can unpin, move or remove them."),
  (plan, { type, ids }) => {
    const guests = findRecords(plan, "guests", ids);
    const waiting = type === "pin" && guests.find(({ table }) => !table);
    if (waiting) throw new InputError(`${waiting.name} has no table to be pinned to. Seat them first.`);
    return replaceRecords(
      plan,
      "guests",
      guests.map((guest) => withFields(guest, { pinned: type === "pin" || null })),
    );
  },
);
