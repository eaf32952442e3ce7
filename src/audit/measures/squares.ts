import { boxOf } from "../../geometry/box.ts";
import { gap } from "../../geometry/gap.ts";
import { leastPassing } from "../../geometry/length.ts";
import { add, degreesOf, type Point } from "../../geometry/point.ts";
import { placed, rectangle, type Shape, shape } from "../../geometry/shape.ts";
import type { Floor } from "../../routes/floor.ts";
import { FreeShifts } from "../../routes/free-shifts.ts";

const isFree = (floor: Floor, part: Shape): boolean =>
  floor.near(part.box).every((other) => gap(part, other).width >= -1e-6);

/** The turns, within a quarter, at which a square would face one of the things round a point. */
function facings(floor: Floor, at: Point, size: number): number[] {
  const here = shape([at]);
  const turns = floor
    .near(boxOf([at]), size)
    .map((other) => Math.round((degreesOf(gap(here, other).apart) % 90) * 1e3) / 1e3);
  return [...new Set([...turns, 0])];
}

/** The turns worth trying for a shape that must be centred on a point. */
function turnsToTry(floor: Floor, at: Point, size: number): number[] {
  const facing = facings(floor, at, size);
  return [...facing, ...facing.flatMap((turn) => Array.from({ length: 29 }, (_, i) => turn + 3 * (i + 1)))];
}

/** The side of the largest free square centred on a point, turned as need be; `size` as soon as that fits. */
export function largestSquare(floor: Floor, [x, y]: Point, size: number): number {
  let best = 0;
  for (const rotation of turnsToTry(floor, [x, y], size)) {
    const fits = (side: number): boolean => isFree(floor, rectangle({ x, y, rotation }, side, side));
    if (fits(leastPassing(size))) return size;
    if (!fits(best + 0.1)) continue;
    for (let over = leastPassing(size); over - best > 0.05; ) {
      const side = (best + over) / 2;
      if (fits(side)) best = side;
      else over = side;
    }
  }
  return best;
}

/** Whether a T with arms of some width fits within the square of `size` that is centred on a point. */
export function fitsTee(floor: Floor, [x, y]: Point, size: number, arm: number): boolean {
  const [side, width] = [leastPassing(size), leastPassing(arm)];
  return turnsToTry(floor, [x, y], size).some((turn) =>
    [0, 90, 180, 270].some((quarter) => {
      const pose = { x, y, rotation: turn + quarter };
      const [barX, barY] = placed(pose, [0, (width - side) / 2]);
      return (
        isFree(floor, rectangle(pose, width, side)) &&
        isFree(floor, rectangle({ ...pose, x: barX, y: barY }, side, width))
      );
    }),
  );
}

/** Whether a free square has a point within it, or at its edge. */
export function hasSquareAround(floor: Floor, at: Point, size: number): boolean {
  if (floor.nearest(at).distance >= size * Math.SQRT1_2) return true;
  const near = floor.near(boxOf([at]), 1.25 * size);
  return facings(floor, at, size / 2).some((turn) =>
    [turn, turn + 45].some((rotation) => {
      const own = rectangle({ x: at[0], y: at[1], rotation }, leastPassing(size), leastPassing(size));
      const contacts = near.map((other) => ({ own, other, margin: 0 }));
      return new FreeShifts(contacts, size / 2, (shift) => floor.holds(add(at, shift))).nearest() !== undefined;
    }),
  );
}
