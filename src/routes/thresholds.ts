import { gap } from "../geometry/gap.ts";
import { dot, scale, step } from "../geometry/point.ts";
import { clipped, type Shape, shape } from "../geometry/shape.ts";
import { type Doorway, isInOutline } from "../plan/doorways.ts";
import { Floor, type Obstacle, type Solid } from "./floor.ts";
import { doorRims } from "./place.ts";
import { centreAt, GRAZE, nearestOn } from "./rim.ts";
import type { Stop } from "./search.ts";

/** Longer than any real way, so that a way with this penalty is taken only when there is no other. */
const LAST_RESORT = 1e8;

const fitsThrough = ({ clear }: Doorway, radius: number): boolean => clear > 2 * radius;

/**
 * A door's centre, linked to the spots where a disc stands just inside it. They carry a disc through a door that is
 * narrower than itself, or whose middle is blocked. The centre comes first.
 */
export function thresholdStops(shut: Floor, doorway: Doorway, radius: number): Stop[] {
  const centre: Stop = { point: doorway.centre, links: [] };
  const penalty = fitsThrough(doorway, radius) ? LAST_RESORT : 0;
  const spots = shut
    .touchable(doorRims(doorway), radius)
    .map((rim) => centreAt(rim, nearestOn(rim, centre.point), radius))
    .filter((point) => shut.holds(point))
    .map((point) => ({ point, links: [{ to: centre, penalty }] }));
  centre.links = spots.map((to) => ({ to, penalty }));
  return [centre, ...spots];
}

/**
 * The floor with some barriers added, and those doors open that a disc fits through.
 * It can stand in an outer door, but not leave by it.
 */
export function withDoorsOpen(shut: Floor, doorways: Doorway[], radius: number, barriers: Shape[]): Floor {
  const open = doorways.filter((doorway) => fitsThrough(doorway, radius));
  if (open.length + barriers.length === 0) return shut;
  const remains = new Map<Obstacle, Shape[]>();
  for (const doorway of open) {
    for (const { id, run } of doorway.pierced) {
      const opening = shape(run);
      for (const obstacle of shut.near(opening.box, GRAZE)) {
        if (obstacle.owner !== id) continue;
        const cut = (part: Shape): Shape[] =>
          gap(part, opening).width < GRAZE ? besideOpening(part, doorway) : [part];
        remains.set(obstacle, (remains.get(obstacle) ?? [obstacle]).flatMap(cut));
      }
    }
  }
  const solids = shut.obstacles.flatMap((obstacle) =>
    (remains.get(obstacle) ?? [obstacle]).map(
      (shape): Solid => ({ shape, owner: obstacle.owner, fixed: obstacle.fixed }),
    ),
  );
  const porches = open.filter(isInOutline).map(({ door, centre, along, inward }): Solid => {
    const ends = [-0.5, 0.5].map((side) => step(step(centre, inward, -radius - 1), along, side * door.width));
    return { shape: shape(ends), owner: door.id, fixed: true };
  });
  return new Floor(shut.outline, [
    ...solids,
    ...porches,
    ...barriers.map((shape) => ({ shape, owner: "", fixed: true })),
  ]);
}

/** What is left of a piece of wall on either side of a door. */
export function besideOpening(part: Shape, { door, centre, along }: Doorway): Shape[] {
  const half = door.width / 2 - GRAZE;
  return [along, scale(along, -1)].flatMap((axis) => clipped(part, axis, dot(centre, axis) - half));
}
