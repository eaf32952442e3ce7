import { type Box, boxAround, boxCentre, boxOf, sidesOf } from "../../geometry/box.ts";
import { distance, type Point } from "../../geometry/point.ts";
import { segmentsOf } from "../../geometry/polygon.ts";
import type { Stroke } from "./drawing.ts";

/** A stroke is far off if it reaches this many times further from the middle than all that are nearer. */
const LEAP = 8;

export const boxOfStrokes = (strokes: Stroke[]): Box => boxAround(strokes.map(({ points }) => boxOf(points)));

export const longerSide = (box: Box): number => Math.max(...sidesOf(box));

/** A polyline counts for more than a line, but a curve's many steps do not outvote a building. */
const weightOf = ({ points }: Stroke): number => Math.min(points.length - 1, 4);

function middleOf(strokes: Stroke[]): Point {
  const centres = strokes.flatMap((stroke) => Array<Point>(weightOf(stroke)).fill(boxCentre(boxOf(stroke.points))));
  const median = (axis: number): number => Float64Array.from(centres, (at) => at[axis]).sort()[centres.length >> 1];
  return [median(0), median(1)];
}

/** Leaves out what lies far from the bulk of a drawing, such as a line forgotten at the origin of a site's grid. */
export function withoutStrays(strokes: Stroke[]): Stroke[] {
  const middle = middleOf(strokes);
  const reachOf = (points: Point[]): number => points.reduce((most, at) => Math.max(most, distance(at, middle)), 0);
  const outward = strokes
    .map((stroke) => ({ stroke, reach: reachOf(stroke.points) }))
    .sort((a, b) => a.reach - b.reach);
  /** Walls round a small, dense detail are far from it too, but they are as long as they are far. */
  const wallsIn = ({ points }: Stroke): number =>
    segmentsOf(points).filter(
      (run) => distance(...run) > reachOf(run) / 2 && run.every((end) => distance(end, middle) > reachOf(run) / LEAP),
    ).length;
  let weightToGo = strokes.reduce((sum, stroke) => sum + weightOf(stroke), 0) / 2;
  for (let i = 1; i < outward.length; i++) {
    weightToGo -= weightOf(outward[i - 1].stroke);
    const { reach } = outward[i];
    if (weightToGo >= 0 || reach <= LEAP * outward[i - 1].reach) continue;
    const next = outward.slice(i).filter((other) => other.reach <= LEAP * reach);
    if (next.reduce((sum, { stroke }) => sum + wallsIn(stroke), 0) >= 3) continue;
    const near = new Set(outward.slice(0, i).map(({ stroke }) => stroke));
    return strokes.filter((stroke) => near.has(stroke));
  }
  return strokes;
}
