import { gap } from "../geometry/gap.ts";
import { leastPassing, meets } from "../geometry/length.ts";
import { distance, tenth } from "../geometry/point.ts";
import { seatsOf } from "../plan/item.ts";
import type { Seat } from "../plan/items/kind.ts";
import type { Table } from "../plan/items/table.ts";
import { itemsOf } from "../plan/plan.ts";
import { seatPlace } from "../routes/place.ts";
import { WHEELCHAIR_DEPTH, wheelchairAt } from "../routes/wheelchairs.ts";
import { waysIn, wheelchairAccess } from "./measures/access.ts";
import { TOUCH } from "./measures/intrusions.ts";
import type { Survey } from "./survey.ts";

/**
 * For each table, the seats that a wheelchair can get to and has room at, best first: kept for one, narrowing no way,
 * and nearest an entrance. Whether one that narrows a way blocks anybody is for an audit of the seating to say.
 */
export function wheelchairSeats(survey: Survey): Map<string, number[]> {
  const { site, limits } = survey;
  const { reach } = survey.take(wheelchairAccess);
  const width = leastPassing(limits["route-width"]);
  const entrances = waysIn(survey).map(({ door }) => door);
  const usable = (table: Table): number[] =>
    seatsOf(table, site.chairDepth)
      .flatMap((seat, i) => {
        const place = seatPlace(site, table, i + 1);
        if (!place || !reach.admits(place, width)) return [];
        const { narrows, overlaps } = harmAt(survey, table, seat);
        if (overlaps && site.wheelchairDepth > 0) return [];
        const away = entrances.reduce((least, { x, y }) => Math.min(least, tenth(distance(seat.at, [x, y]))), Infinity);
        return { number: i + 1, ordinary: Number(!table.wheelchairSeats?.includes(i + 1)), narrows, away };
      })
      .sort((a, b) => a.ordinary - b.ordinary || a.narrows - b.narrows || a.away - b.away)
      .map(({ number }) => number);
  return new Map(itemsOf(site, "table").map((table) => [table.id, usable(table)]));
}

/** How many ways a wheelchair at a seat would take below a limit, and whether it would overlap something. */
export function harmAt({ site, limits }: Survey, table: Table, seat: Seat): { narrows: number; overlaps: boolean } {
  const harm = { narrows: 0, overlaps: false };
  const depth = limits["wheelchair-depth"] ?? WHEELCHAIR_DEPTH;
  if (depth <= site.chairDepth) return harm;
  const wheelchair = wheelchairAt(seat, site.chairDepth, depth);
  const widths = (["route-width", "aisle-width", "main-aisle", "side-aisle", "accessway"] as const).flatMap(
    (name) => limits[name] ?? [],
  );
  for (const other of site.floor("wheels").near(wheelchair.box, Math.max(...widths))) {
    if (other.owner === table.id) continue;
    const [before, after] = [gap(site.footprint(table)[0], other).width, gap(wheelchair, other).width];
    harm.overlaps ||= after < -TOUCH;
    harm.narrows += widths.filter((width) => meets(before, width) && !meets(after, width)).length;
  }
  return harm;
}
