import { boxOf } from "../../geometry/box.ts";
import { formatLength, type Units } from "../../geometry/length.ts";
import { groupsOf } from "../../plan/groups.ts";
import { type Item, nameOf, nounOf, presenceOf, seatCountOf, seatsAmong } from "../../plan/item.ts";
import type { Table } from "../../plan/items/table.ts";
import type { Guest } from "../../plan/people.ts";
import { byId, itemsOf, type Plan } from "../../plan/plan.ts";

/** As people order names: Table 2 before Table 10, and É with E. */
export const { compare: compareNames } = new Intl.Collator("en", { numeric: true });

/** Tables first, and then by name. */
export const inListOrder = <T extends Item>(items: T[]): T[] =>
  items.toSorted(
    (a, b) =>
      Number(b.type === "table") - Number(a.type === "table") || compareNames(nameOf(a), nameOf(b)) || byId(a, b),
  );

/** Whether the crew carries it in and sets it down, which they do not with the building or with a mark on the plan. */
export function isSetOut(item: Item): boolean {
  if (item.type === "platform") return true;
  if (("fixed" in item && item.fixed) || ("role" in item && item.role === "toilet")) return false;
  return presenceOf(item) === "furniture" || presenceOf(item) === "flooring";
}

/** Such as "1830 mm round" or "3 rows of 4". Empty for what has no simple size. */
export function sizeOf(item: Item, units?: Units): string {
  const length = (millimetres: number): string => formatLength(millimetres, units);
  if (item.type === "chairs") {
    if (item.rows === 1) return item.perRow === 1 ? "" : `a row of ${item.perRow}`;
    return `${item.rows} rows of ${item.perRow}, ${length(item.rowGap)} apart`;
  }
  if ("height" in item) {
    const { minX, minY, maxX, maxY } = boxOf(item.outline);
    return `${length(maxX - minX)} × ${length(maxY - minY)} overall, ${length(item.height)} high`;
  }
  if ("depth" in item) return `${length(item.width)} × ${length(item.depth)}`;
  if ("width" in item) return `${length(item.width)} ${item.type === "door" ? "wide" : "round"}`;
  return "";
}

/** Those who have declined are on no sheet, even while they hold a seat. */
export const expectedGuests = ({ guests = [] }: Plan): Guest[] => guests.filter(({ rsvp }) => rsvp !== "declined");

/** The places at a table that get no chair: those with a seat number, and how many in all. */
export function wheelchairPlacesAt(table: Table, sitting: Guest[] = []): { seats: number[]; count: number } {
  const users = sitting.filter(({ wheelchair }) => wheelchair);
  const taken = new Set(users.flatMap(({ seat }) => seat ?? []));
  const seats = [...new Set([...(table.wheelchairSeats ?? []), ...taken])].filter((seat) => seat <= seatCountOf(table));
  const wanted = taken.size + users.filter(({ seat }) => !seat).length;
  return { seats: seats.sort((a, b) => a - b), count: Math.min(seatCountOf(table), Math.max(seats.length, wanted)) };
}

export interface Count {
  kind: string;
  size: string;
  count: number;
}

/** What to bring from the store: tables, then chairs, then the rest. */
export function furnitureCounts(plan: Plan): Count[] {
  const things = inListOrder(plan.items.filter(isSetOut));
  const kindOf = (item: Item): string => (item.type === "fixture" && !item.role && item.label) || nounOf(item);
  const countsOf = (items: Item[]): Count[] =>
    [...groupsOf(items, (item) => JSON.stringify([kindOf(item), sizeOf(item, plan.units)])).values()]
      .map((alike) => ({
        kind: (alike.length === 1 && alike[0].type === "fixture" && alike[0].label) || kindOf(alike[0]),
        size: sizeOf(alike[0], plan.units),
        count: alike.length,
      }))
      .sort((a, b) => compareNames(a.kind, b.kind) || b.count - a.count);

  const sitting = groupsOf(expectedGuests(plan), ({ table }) => table);
  const atTables = itemsOf(plan, "table").reduce(
    (sum, table) => sum + seatCountOf(table) - wheelchairPlacesAt(table, sitting.get(table.id)).count,
    0,
  );
  const apart = seatsAmong(itemsOf({ items: things }, "chairs"));
  return [
    ...countsOf(things.filter(({ type }) => type === "table")),
    { kind: "Chair", size: "at tables", count: atTables },
    { kind: "Chair", size: "in rows or by themselves", count: apart },
    ...countsOf(things.filter(({ type }) => type !== "table" && type !== "chairs")),
  ].filter(({ count }) => count > 0);
}
