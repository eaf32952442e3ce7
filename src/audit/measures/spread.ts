import { hull } from "../../geometry/hull.ts";
import { distance, type Point } from "../../geometry/point.ts";

/** The two of some things that are furthest apart, and how far. The first such pair wins a tie. */
export function furthestPair<T>(all: T[], pointOf: (one: T) => Point): { pair: T[]; length: number } {
  let best = { pair: all.slice(0, 1), length: 0 };
  for (const [i, a] of all.entries()) {
    for (const b of all.slice(0, i)) {
      const length = distance(pointOf(a), pointOf(b));
      if (length > best.length + 1e-6) best = { pair: [b, a], length };
    }
  }
  return best;
}

/** The longest straight line between any two of some points. */
export const diagonalOf = (points: Point[]): number => furthestPair(hull(points), (corner) => corner).length;
