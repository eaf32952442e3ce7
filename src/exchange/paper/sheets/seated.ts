import { numberInLabel } from "../../../plan/fresh.ts";
import { groupsOf } from "../../../plan/groups.ts";
import { nameOf } from "../../../plan/item.ts";
import type { Table } from "../../../plan/items/table.ts";
import type { Guest } from "../../../plan/people.ts";
import { byId, itemsOf, type Plan } from "../../../plan/plan.ts";
import { compareNames, expectedGuests, inListOrder } from "../../setting-out/furniture.ts";

export const NO_TABLE = "No table yet";
export const NO_GUESTS = "No guests are expected on this plan.";

export const guestName = ({ name }: Guest): string => name.trim() || "Unnamed guest";

/** A label that is only a number is spelt out, as it would be in a list. */
export const tableName = (table: Table): string =>
  numberInLabel(table) ? `Table ${numberInLabel(table)}` : nameOf(table);

export interface Sitting {
  /** None for those who are still to be seated. */
  table?: Table;
  title: string;
  /** By seat, and then by name. */
  guests: Guest[];
}

/** Each table that has guests, in order, and then those with no table. */
export function sittingsOf(plan: Plan): Sitting[] {
  const guests = expectedGuests(plan).sort(
    (a, b) => (a.seat ?? Number.MAX_VALUE) - (b.seat ?? Number.MAX_VALUE) || compareNames(a.name, b.name) || byId(a, b),
  );
  const seated = groupsOf(guests, ({ table }) => table);
  return [
    ...inListOrder(itemsOf(plan, "table")).map((table) => ({
      table,
      title: tableName(table),
      guests: seated.get(table.id) ?? [],
    })),
    { title: NO_TABLE, guests: guests.filter(({ table }) => !table) },
  ].filter((sitting) => sitting.guests.length > 0);
}
