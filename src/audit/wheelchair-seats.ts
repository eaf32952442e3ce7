import { gap } from "../geometry/gap.ts";
import { leastPassing, meets } from "../geometry/length.ts";
import { seatsOf } from "../plan/item.ts";
import type { Table } from "../plan/items/table.ts";
import { itemsOf } from "../plan/plan.ts";
import { seatPlace } from "../routes/place.ts";
import { wheelchairAt } from "../routes/wheelchairs.ts";
import { wheelchairAccess } from "./measures/access.ts";
import { TOUCH } from "./measures/intrusions.ts";
import type { Survey } from "./survey.ts";

/**
 * For each table, the seats that a wheelchair can get to and has room at. Those where it would narrow no way come
 * first; whether one of the rest blocks anybody is for an audit of the seating to say.
 */
export function wheelchairSeats(survey: Survey): Map<string, number[]> {
  const { site, limits } = survey;
  const { reach } = survey.take(wheelchairAccess);
  const width = leastPassing(limits["route-width"]);
  return new Map(
    itemsOf(site, "table").map((table) => {
      const seats = seatsOf(table, site.chairDepth)
        .map((_, i) => ({ seat: i + 1, place: seatPlace(site, table, i + 1) }))
        .filter(({ place }) => place && reach.admits(place, width))
        .map(({ seat }) => ({ seat, harm: harmAt(survey, table, seat) }))
        .filter(({ harm }) => harm < Infinity);
      return [table.id, seats.sort((a, b) => a.harm - b.harm).map(({ seat }) => seat)];
    }),
  );
}

/** How many ways a wheelchair at a seat would take below a limit; Infinity if it would overlap something. */
function harmAt({ site, limits }: Survey, table: Table, seat: number): number {
  if (site.wheelchairDepth <= site.chairDepth) return 0;
  const wheelchair = wheelchairAt(seatsOf(table, site.chairDepth)[seat - 1], site.chairDepth, site.wheelchairDepth);
  const widths = [limits["route-width"], limits["main-aisle"], limits["side-aisle"], limits.accessway].filter(
    (width) => width !== undefined,
  );
  let harm = 0;
  for (const other of site.floor("wheels").near(wheelchair.box, Math.max(...widths))) {
    if (other.owner === table.id) continue;
    const [before, after] = [gap(site.footprint(table)[0], other).width, gap(wheelchair, other).width];
    if (after < -TOUCH) return Infinity;
    harm += widths.filter((width) => meets(before, width) && !meets(after, width)).length;
  }
  return harm;
}
