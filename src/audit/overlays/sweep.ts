import { type Box, boxCentre } from "../../geometry/box.ts";
import { between, type Point } from "../../geometry/point.ts";
import type { Floor } from "../../routes/floor.ts";
import { allRims, centreAt, lengthOf, type Rim, STAND_OFF } from "../../routes/rim.ts";

/**
 * The floor that a disc covers as it roams: `edges` drawn as wide as the disc, with round ends, and `squares` filled.
 * The edges are where it rolls along something, so they give the exact outline. The squares fill the open floor.
 */
export interface Sweep {
  edges: Point[][];
  squares: Box[];
}

/** Radians between the points of an arc, which keeps a chord within 0.5% of the radius. */
const ARC_STEP = 0.2;
/** Millimetres. A smaller disc is sampled as if it were this large, to bound the work. */
const FINEST = 150;

/** What a disc sweeps from the places where its centre `isIn`, and what it sweeps from the other places where it fits. */
export function sweep(
  floor: Floor,
  radius: number,
  isIn: (centre: Point) => boolean,
): { inside: Sweep; outside: Sweep } {
  const [inside, outside]: Sweep[] = [0, 1].map(() => ({ edges: [], squares: [] }));
  const sideOf = (centre: Point): Sweep => (isIn(centre) ? inside : outside);
  const clear = radius + STAND_OFF;
  for (const rim of floor.obstacles.flatMap((obstacle) => floor.touchable(allRims(obstacle), clear))) {
    let previous: Sweep | undefined;
    for (const [from, middle, to] of stepsAlong(rim, clear)) {
      const side = floor.holds(middle) ? sideOf(middle) : undefined;
      if (side === previous) side?.edges.at(-1)?.push(to);
      else side?.edges.push([from, to]);
      previous = side;
    }
  }
  for (const square of openSquares(floor, clear)) sideOf(boxCentre(square)).squares.push(square);
  return { inside, outside };
}

function* stepsAlong(rim: Rim, radius: number): Generator<[from: Point, middle: Point, to: Point]> {
  const span = rim.to - rim.from;
  const count = Math.max(1, Math.ceil(rim.normal ? lengthOf(rim, radius) / Math.max(radius, FINEST) : span / ARC_STEP));
  const at = (steps: number): Point => centreAt(rim, rim.from + (span * steps) / count, radius);
  for (let i = 0; i < count; i++) yield [at(i), at(i + 0.5), at(i + 1)];
}

/** A quadtree of squares that lie wholly under the disc, and hold every point that is not within its radius of an edge. */
function* openSquares(floor: Floor, radius: number): Generator<Box> {
  const { minX, minY, maxX, maxY } = floor.box;
  const stack = [{ centre: between([minX, minY], [maxX, maxY]), half: Math.max(maxX - minX, maxY - minY) / 2 }];
  for (let square = stack.pop(); square; square = stack.pop()) {
    const { centre, half } = square;
    const [x, y] = centre;
    const reach = half * Math.SQRT2;
    const { distance } = floor.nearest(centre);
    const room = floor.holds(centre) ? distance : -Math.abs(distance);
    const isLast = reach <= Math.max(radius, FINEST);
    if (room >= radius + reach || (isLast && room >= radius)) {
      yield { minX: x - half, minY: y - half, maxX: x + half, maxY: y + half };
    } else if (!isLast && room + reach >= radius) {
      for (const across of [-half / 2, half / 2]) {
        for (const down of [-half / 2, half / 2]) stack.push({ centre: [x + across, y + down], half: half / 2 });
      }
    }
  }
}
