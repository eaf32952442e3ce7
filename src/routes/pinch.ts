import { tapeEnds } from "../geometry/gap.ts";
import { between, distance, type Point } from "../geometry/point.ts";
import { clearance, shape } from "../geometry/shape.ts";
import type { Doorway } from "../plan/doorways.ts";
import type { Floor } from "./floor.ts";
import type { Link } from "./network.ts";
import type { Place } from "./place.ts";
import { centreAt, GRAZE, middleOf, nearestOn } from "./rim.ts";

/** The narrowest place on the widest way. */
export interface Pinch {
  /** The ids of the two things that pinch. */
  between: string[];
  at: Point;
  span?: [Point, Point];
  /** Set where there is no way at all but through a door that stops the traveller. */
  door?: Doorway;
}

/** What the step that limits a way comes to, on the plan. With no such step, the destination itself is the trouble. */
export function pinchOf(floor: Floor, { gate, spot, width }: Omit<Link, "to">, destination: Place): Pinch {
  if (gate) {
    const span = width > 0 ? tapeEnds(...gate.between, gate) : undefined;
    return { between: gate.between.map(({ owner }) => owner), at: gate.middle, span };
  }
  if (spot?.portal?.usable === false) {
    const { doorway } = spot.portal;
    return { between: [doorway.door.id], at: doorway.centre, door: doorway };
  }
  const place = spot?.place ?? destination;
  const centre = spot?.pocket.centre ?? ("point" in place ? place.point : middleOf(place.rims[0], 0));
  const feet = "rims" in place ? place.rims.map((rim) => centreAt(rim, nearestOn(rim, centre), 0)) : [];
  const [foot] = feet.sort((a, b) => distance(a, centre) - distance(b, centre));
  const { obstacle } = floor.nearest(centre, (other) => !foot || Math.abs(clearance(other, ...foot)) > GRAZE);
  const [, touch] = tapeEnds(shape([centre]), obstacle);
  const span: Pinch["span"] = width > 0 ? [between(touch, centre, 2), touch] : undefined;
  return { between: [obstacle.owner, ...(place.owner ? [place.owner] : [])], at: centre, span };
}
