import { boxOf, sidesOf } from "../../geometry/box.ts";
import type { Point } from "../../geometry/point.ts";
import { contains } from "../../geometry/polygon.ts";
import { InputError, quoted, unknownId } from "../../plan/input-error.ts";
import { type Item, isWheelchairSpace, seatCountOf } from "../../plan/item.ts";
import { type Guest, rulesWithoutItems } from "../../plan/people.ts";
import { byId, itemsOf, journeyStops, type Plan } from "../../plan/plan.ts";

/** The longest side of floor that is filled at once, in millimetres. */
const MOST_SIDE = 200_000;

/** The outline of the floor to fill: a zone's, or the room's. */
export function regionOf(plan: Plan, zoneId?: string): Point[] {
  const zone = itemsOf(plan, "zone").find(({ id }) => id === zoneId);
  if (zoneId && !zone) unknownId("zone", zoneId);
  if (zone?.use === "keep-clear") throw new InputError(`Zone ${quoted(zoneId)} must be kept clear. Choose an area.`);
  const { outline } = zone ?? plan.room;
  if (Math.max(...sidesOf(boxOf(outline))) > MOST_SIDE) {
    throw new InputError(`At most ${MOST_SIDE / 1000} m of floor is filled at once. Draw an area, and fill that.`);
  }
  return outline;
}

export const standsIn = (region: Point[], item: Item): boolean => "x" in item && contains(region, [item.x, item.y]);

/** Seats, and the wheelchair spaces that stand in for them. */
export const placesAmong = (items: Item[]): number =>
  items.reduce((sum, item) => sum + (isWheelchairSpace(item) ? 1 : seatCountOf(item)), 0);

/** The tables and chairs that a new layout replaces. Those that a lock, a pin or another item depends on stay. */
export function replaceable(plan: Plan, region: Point[], facing?: string): Item[] {
  const held = new Set([
    facing,
    ...(plan.guests ?? []).flatMap(({ pinned, table }) => (pinned ? table : [])),
    ...itemsOf(plan, "station").map(({ attachedTo }) => attachedTo),
    ...journeyStops(plan),
  ]);
  const isSeating = (item: Item): boolean =>
    item.type === "table" || item.type === "chairs" ? !item.fixed : isWheelchairSpace(item);
  return plan.items
    .filter((item) => isSeating(item) && !item.locked && !held.has(item.id) && standsIn(region, item))
    .sort(byId);
}

export const standing = ({ table: _table, seat: _seat, ...guest }: Guest): Guest => guest;

/** The plan without some items. Their guests stay on the list. */
export function cleared(plan: Plan, items: Item[]): Plan {
  const gone = new Set(items.map(({ id }) => id));
  return {
    ...plan,
    items: plan.items.filter(({ id }) => !gone.has(id)),
    ...(plan.guests && { guests: plan.guests.map((guest) => (gone.has(guest.table ?? "") ? standing(guest) : guest)) }),
    ...(plan.rules && { rules: rulesWithoutItems(plan.rules, gone) }),
  };
}

export const withItems = (plan: Plan, items: Item[]): Plan => ({ ...plan, items: [...plan.items, ...items] });
