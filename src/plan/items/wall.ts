import { z } from "zod";
import { add, cross, direction, distance, dot, leftOf, type Point, step } from "../../geometry/point.ts";
import { clockwise, type Segment, segmentsOf, withoutRepeats } from "../../geometry/polygon.ts";
import { type Shape, shape } from "../../geometry/shape.ts";
import { common, polyline, size } from "../fields.ts";
import type { ItemKind } from "./kind.ts";

export const wallSchema = z.strictObject({ ...common, type: z.literal("wall"), points: polyline, thickness: size });
export type Wall = z.infer<typeof wallSchema>;

/** Given to a wall that a drawing shows as one bare line. */
export const LINE_THICKNESS = 10;

/** The straight runs of a wall's centre line. */
export const runsOf = (item: Wall): Segment[] => segmentsOf(withoutRepeats(item.points));

/** One straight run with its thickness, cut square at both ends. */
export function slab([a, b]: Segment, thickness: number): Shape {
  const left = leftOf(direction(a, b));
  const half = thickness / 2;
  return shape([step(a, left, half), step(b, left, half), step(b, left, -half), step(a, left, -half)]);
}

/** The wedge outside a bend: mitred up to 120°, and cut off where a mitre would be a spike. */
function joint([before, corner]: Segment, [, after]: Segment, thickness: number): Shape[] {
  const [into, out] = [direction(before, corner), direction(corner, after)];
  const turn = cross(into, out);
  if (Math.abs(turn) < 1e-4) return [];
  const half = (Math.sign(turn) * thickness) / 2;
  const [u, v] = [leftOf(into), leftOf(out)];
  const tip: Point[] = dot(u, v) > -0.5 ? [step(corner, add(u, v), half / (1 + dot(u, v)))] : [];
  return [shape(clockwise([corner, step(corner, u, half), ...tip, step(corner, v, half)]))];
}

export const wall: ItemKind<Wall> = {
  noun: () => "Wall",
  presence: () => "structure",
  footprint(item): Shape[] {
    const runs = runsOf(item);
    const closed = distance(runs[0][0], runs[runs.length - 1][1]) === 0;
    const bends = closed ? runs : runs.slice(0, -1);
    return [
      ...runs.map((run) => slab(run, item.thickness)),
      ...bends.flatMap((run, i) => joint(run, runs[(i + 1) % runs.length], item.thickness)),
    ];
  },
};
