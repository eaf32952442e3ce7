import { DETAILED } from "../../../drawing/looks/seats.ts";
import { chairWidthOf, isTable, topOf } from "../../../drawing/looks/table.ts";
import type { Scene } from "../../../drawing/scene.ts";
import { boxOf } from "../../../geometry/box.ts";
import { distance } from "../../../geometry/point.ts";
import type { Guest } from "../../../plan/people.ts";
import { type Pointer, reachOf } from "../../canvas/gestures/gesture.ts";
import { awayFrom } from "../../canvas/hit.ts";
import { chartOf } from "../chart.ts";
import type { Spot } from "../moving/placement.ts";

/**
 * The table that a pointer is at, and the seat if it is over one. From too far away to tell chairs apart, or on the
 * table's top, it means the table.
 */
export function spotAt(scene: Scene, pointer: Pointer): Spot | undefined {
  const { at, zoom } = pointer;
  const reach = reachOf(pointer);
  const [nearest] = scene.index
    .near(boxOf([at]), reach)
    .filter(isTable)
    .filter(({ shapes }) => awayFrom(shapes, at) <= reach)
    .map((figure) => ({ figure, offTop: awayFrom([topOf(figure.item)], at) }))
    .sort((a, b) => a.offTop - b.offTop);
  if (!nearest) return undefined;
  const { figure, offTop } = nearest;
  const table = figure.item.id;
  const chair = chairWidthOf(figure);
  if (offTop <= 0 || chair * zoom < DETAILED) return { table };
  const aways = figure.seats().map((seat) => distance(seat.at, at));
  const least = Math.min(...aways);
  return least <= chair * 0.7 + reach ? { table, seat: aways.indexOf(least) + 1 } : { table };
}

export function guestAt(scene: Scene, pointer: Pointer): Guest | undefined {
  const spot = spotAt(scene, pointer);
  return spot?.seat ? chartOf(scene.plan).tables.get(spot.table)?.chairs[spot.seat - 1] : undefined;
}
