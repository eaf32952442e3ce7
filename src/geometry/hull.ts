import { cross, type Point, subtract } from "./point.ts";
import { type Shape, shape } from "./shape.ts";

/** The convex hull, clockwise on screen, with no corner that is nearly in line with its neighbours. */
export function hull(points: Point[]): Point[] {
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  const half = (run: Point[]): Point[] => {
    const chain: Point[] = [];
    for (const point of run) {
      while (
        chain.length > 1 &&
        cross(subtract(chain[chain.length - 1], chain[chain.length - 2]), subtract(point, chain[chain.length - 1])) <=
          1e-4
      )
        chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  return sorted.length === 1 ? sorted : [...half(sorted), ...half(sorted.reverse())];
}

/** The shifts that would bring `moving` within `margin` of `still`: their Minkowski difference. */
export const forbiddenShifts = (moving: Shape, still: Shape, margin: number): Shape =>
  shape(hull(still.core.flatMap((a) => moving.core.map((b) => subtract(a, b)))), moving.radius + still.radius + margin);
