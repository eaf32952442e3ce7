import { boxesMeet, boxOf } from "../geometry/box.ts";
import type { Point } from "../geometry/point.ts";
import { remembered } from "../plan/remembered.ts";
import type { Route } from "../routes/route.ts";
import type { Pen } from "./pen.ts";

/**
 * Routes from one entrance form a tree. Its branches are what each route adds to those before it, so that a corridor
 * which 2,000 routes share is painted once.
 */
export function branchesOf(routes: Route[]): Point[][] {
  const seen = new Set<string>();
  return routes.flatMap(({ ok, points }) => {
    let start = points.length - 1;
    for (; ok && start > 0; start--) {
      const stretch = `${points[start - 1]} ${points[start]}`;
      if (seen.has(stretch)) break;
      seen.add(stretch);
    }
    return start < points.length - 1 ? [points.slice(start)] : [];
  });
}

const branchCache = new WeakMap<Route[], Point[][]>();

/** Leaves out the points of an arc that are too close together to be told apart. */
function thinned(points: Point[], least: number): Point[] {
  let last = points[0];
  return points.filter((point, i) => {
    const kept =
      i === 0 || i === points.length - 1 || Math.abs(point[0] - last[0]) + Math.abs(point[1] - last[1]) > least;
    if (kept) last = point;
    return kept;
  });
}

/** Ribbons of the true `width`, in one flat tint however many overlap. Grey while they are out of date. */
export function paintRoutes(pen: Pen, routes: Route[], width: number, current: boolean): void {
  const branches = remembered(branchCache, routes, () => branchesOf(routes));
  const lines = branches
    .filter((points) => boxesMeet(boxOf(points), pen.visible, width))
    .map((points) => thinned(points, Math.max(4 / pen.zoom, width / 8)));
  const colour = current ? pen.colours.pass : pen.colours["ink-soft"];
  const ribbon = {
    stroke: pen.tint(colour, current ? 13 : 8),
    width: width * pen.zoom,
    round: width * pen.zoom > 8,
  };
  for (const line of lines) pen.line(line, ribbon);
  if (ribbon.width < 16) return;
  const spine = { stroke: pen.tint(colour, 42) };
  for (const line of lines) pen.line(line, spine);
}
