import { boxCentre, boxOf, cornersOfBox, sidesOf } from "../../../geometry/box.ts";
import {
  between,
  degreesOf,
  direction,
  distance,
  type Point,
  subtract,
  tenth,
  tenthPoint,
} from "../../../geometry/point.ts";
import { edgesOf, isSimple } from "../../../geometry/polygon.ts";
import type { Fixture } from "../../../plan/items/fixture.ts";
import { bordersOf, common, grown, inside, piecesOf, type Region, without } from "./region.ts";

/** Whether a border is small and stout enough to be called a column. */
export function isColumn(ring: Point[]): boolean {
  const [short, long] = sidesOf(boxOf(ring)).sort((a, b) => a - b);
  return long <= 1500 && long <= 3 * short;
}

/** A solid part of the building, as round or as a rectangle if it is one, so that its size can be typed. */
export function solidFixture(id: string, ring: Point[]): Fixture {
  const centre = tenthPoint(boxCentre(boxOf(ring)));
  const fixed = { id, type: "fixture", role: "column", x: centre[0], y: centre[1] } as const;
  const radii = ring.map((corner) => distance(corner, centre));
  const radius = Math.max(...radii);
  const isOnCircle = Math.min(...radii) > radius - 2;
  if (isOnCircle && ring.length === 4 && distance(between(ring[0], ring[2]), between(ring[1], ring[3])) < 1) {
    const [width, depth] = [1, 3].map((corner) => tenth(distance(ring[0], ring[corner])));
    const rotation = Math.round(degreesOf(direction(ring[0], ring[1])) * 100) / 100;
    if (rotation % 90 !== 0) return { ...fixed, shape: "rect", width, depth, rotation };
    return { ...fixed, shape: "rect", ...(rotation % 180 === 0 ? { width, depth } : { width: depth, depth: width }) };
  }
  if (isOnCircle && edgesOf(ring).every((edge) => distance(...edge) < 0.6 * radius)) {
    return { ...fixed, shape: "round", width: Math.round(2 * radius) };
  }
  return { ...fixed, shape: "polygon", corners: ring.map((corner) => tenthPoint(subtract(corner, centre))) };
}

/** A region as plain polygons. A piece with a hole, such as a round wall, is cut in two through the hole. */
export function polygonsOf(region: Region): Point[][] {
  return piecesOf(region).flatMap((piece) => {
    const [outer, hole] = bordersOf(piece);
    if (!outer) return [];
    if (!hole) {
      if (isSimple(outer)) return [outer];
      // Growing parts or joins a border where it touches itself, and keeps all that was solid.
      return polygonsOf(grown(piece, 1));
    }
    const left = inside([cornersOfBox({ ...boxOf(outer, 1), maxX: boxCentre(boxOf(hole))[0] })]);
    return [...polygonsOf(common(piece, left)), ...polygonsOf(without(piece, left))];
  });
}
