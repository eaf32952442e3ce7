import { dot, type Point, scale, step } from "../geometry/point.ts";
import { shape } from "../geometry/shape.ts";
import type { Doorway } from "../plan/doorways.ts";
import { approachOf, type Item, seatsOf } from "../plan/item.ts";
import { allRims, nearestOn, partOf, positionOn, type Rim, sideRims } from "./rim.ts";
import type { Site } from "./site.ts";

/**
 * Where a trip starts or ends: a point that the disc's centre must reach, or edges that the disc must touch.
 * `owner` is the item that it belongs to.
 */
export type Place = { owner?: string } & ({ point: Point } | { rims: Rim[] });

/** A station's point, a table's seated sides, or any side of anything else. */
export function placeOf(site: Site, item: Item): Place {
  const footprint = site.footprint(item);
  if (footprint.length === 1 && footprint[0].core.length === 1 && footprint[0].radius === 0) {
    return { owner: item.id, point: footprint[0].core[0] };
  }
  const approach = approachOf(item) ?? "all";
  const isApproached = ({ normal }: Rim): boolean =>
    approach === "all" || approach.some((side) => normal && dot(side, normal) > 1 - 1e-9);
  return { owner: item.id, rims: footprint.flatMap(allRims).filter(isApproached) };
}

/** The spot on a table's footprint behind one seat, numbered from 1; undefined if it has no such seat. */
export function seatPlace(site: Site, table: Item, seat: number): Place | undefined {
  const chair = seatsOf(table, site.chairDepth)[seat - 1];
  if (!chair) return undefined;
  const behind = step(chair.at, chair.facing, -site.chairDepth / 2);
  const outward = scale(chair.facing, -1);
  const rims = site.footprint(table).flatMap(allRims);
  const rim = rims.find(({ normal }) => normal && dot(normal, outward) > 1 - 1e-9) ?? rims[0];
  const t = rim.normal ? nearestOn(rim, behind) : positionOn(rim, behind);
  return { owner: table.id, rims: [partOf(rim, t, t)] };
}

/** The faces of a shut door. Whoever can touch it can go through, so the door's own width counts for nothing here. */
export const doorRims = ({ pierced }: Doorway): Rim[] =>
  pierced.flatMap(({ run, thickness }) => sideRims(shape(run, thickness / 2)).slice(thickness === 0 ? 1 : 0));
