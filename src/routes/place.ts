import { dot, type Point } from "../geometry/point.ts";
import { shape } from "../geometry/shape.ts";
import type { Doorway } from "../plan/doorways.ts";
import { approachOf, type Item, seatsOf } from "../plan/item.ts";
import type { Seat } from "../plan/items/kind.ts";
import { remembered } from "../plan/remembered.ts";
import { allRims, nearestOn, partOf, type Rim, sideRims } from "./rim.ts";
import type { Site } from "./site.ts";
import { wheelchairAt } from "./wheelchairs.ts";

/**
 * Where a trip starts or ends: a point that the disc's centre must reach, or edges that the disc must touch.
 * `owner` is the item that it belongs to.
 */
export type Place = { owner?: string } & ({ point: Point } | { rims: Rim[] });

/** A station's point, a table's seated sides, or any side of anything else. */
export function placeOf(site: Site, item: Item): Place {
  const footprint = item.type === "table" ? site.footprint(item).slice(0, 1) : site.footprint(item);
  if (footprint.length === 1 && footprint[0].core.length === 1 && footprint[0].radius === 0) {
    return { owner: item.id, point: footprint[0].core[0] };
  }
  const approach = approachOf(item) ?? "all";
  const isApproached = ({ normal }: Rim): boolean =>
    approach === "all" || approach.some((side) => normal && dot(side, normal) > 1 - 1e-9);
  const rims = footprint.length === 1 ? allRims(footprint[0]) : footprint.flatMap(allRims);
  return { owner: item.id, rims: rims.filter(isApproached) };
}

/** Where a table's edge of chairs passes behind one of its seats: a rim of no length. */
export function spotBehind(rims: Rim[], { at, facing }: Seat): Rim {
  const rim = rims.find(({ normal }) => normal && dot(normal, facing) < -1 + 1e-9) ?? rims[0];
  const t = nearestOn(rim, at);
  return partOf(rim, t, t);
}

/** Where a wheelchair comes up to one seat, numbered from 1; undefined if the table has no such seat. */
export function seatPlace(site: Site, table: Item, number: number): Place | undefined {
  const { chairDepth, wheelchairDepth } = site;
  const seat = seatsOf(table, chairDepth)[number - 1];
  if (!seat) return undefined;
  const edge =
    wheelchairDepth > chairDepth ? wheelchairAt(seat, chairDepth, wheelchairDepth) : site.footprint(table)[0];
  return { owner: table.id, rims: [spotBehind(allRims(edge), seat)] };
}

/** The faces of a shut door. Whoever can touch it can go through, so the door's own width counts for nothing here. */
export const doorRims = ({ pierced }: Doorway): Rim[] =>
  pierced.flatMap(({ run, thickness }) => sideRims(shape(run, thickness / 2)).slice(thickness === 0 ? 1 : 0));

const doorPlaces = new WeakMap<Doorway, Place>();

/** The same object each time, so that what is measured of it is measured once for every traveller. */
export function doorPlace(doorway: Doorway): Place {
  return remembered(doorPlaces, doorway, () => ({ owner: doorway.door.id, rims: doorRims(doorway) }));
}
