import { add, cross, distance, dot, leftOf, type Point, step, subtract } from "../../../geometry/point.ts";
import type { Segment } from "../../../geometry/polygon.ts";
import { roundTo } from "../grid.ts";

/** A line or curve that draws a point on to it. */
export interface Pull {
  /** From a point, the curve is `off` millimetres along the unit vector `normal`. */
  from(point: Point): { normal: Point; off: number };
  /** How far away it takes hold. */
  reach: number;
  /** The line that shows why the point settled where it did. */
  guide?(point: Point): Segment;
}

export const AXES: Point[] = [
  [1, 0],
  [0, 1],
];

export const linePull = (through: Point, normal: Point, reach: number): Pull => ({
  from: (point) => ({ normal, off: dot(subtract(through, point), normal) }),
  reach,
});

/** To the line nearest to `near`, of those that lie square to `normal` and `spacing` apart from `origin`. */
export function spacingPull(near: Point, origin: Point, normal: Point, spacing: number, reach = Infinity): Pull {
  return linePull(step(origin, normal, roundTo(dot(subtract(near, origin), normal), spacing)), normal, reach);
}

export const gridPulls = (near: Point, spacing: number, reach?: number): Pull[] =>
  AXES.map((axis) => spacingPull(near, [0, 0], axis, spacing, reach));

/** Newton's method, because the clearance round a round table is a curve. */
function meetingOf(start: Point, [first, second]: Pull[]): Point | undefined {
  let point = start;
  for (let round = 0; round < 8; round++) {
    const a = first.from(point);
    const b = second?.from(point) ?? { normal: leftOf(a.normal), off: 0 };
    if (Math.abs(a.off) + Math.abs(b.off) < 0.001) return point;
    const turn = cross(a.normal, b.normal);
    if (Math.abs(turn) < 0.3) return undefined;
    point = add(point, [
      (a.off * b.normal[1] - b.off * a.normal[1]) / turn,
      (b.off * a.normal[0] - a.off * b.normal[0]) / turn,
    ]);
  }
  return undefined;
}

/**
 * Snaps a point to at most two pulls that cross. They come in `tiers`: any pull of one tier goes before those of the
 * next, and within a tier the nearest goes first.
 */
export function settle(point: Point, tiers: Pull[][]): { at: Point; guides: Segment[] } {
  const inReach = tiers.flatMap((pulls) =>
    pulls
      .map((pull) => ({ pull, away: Math.abs(pull.from(point).off) }))
      .filter(({ pull, away }) => away <= pull.reach)
      .sort((a, b) => a.away - b.away),
  );
  const held: Pull[] = [];
  let at = point;
  for (const { pull } of inReach) {
    const meeting = meetingOf(point, [...held, pull]);
    if (!meeting || distance(meeting, point) > 1.5 * (pull.reach + (held[0]?.reach ?? 0))) continue;
    if (held.length === 1 && Math.abs(cross(held[0].from(meeting).normal, pull.from(meeting).normal)) < 0.3) continue;
    at = meeting;
    if (held.push(pull) === 2) break;
  }
  return { at, guides: held.flatMap(({ guide }) => (guide ? [guide(at)] : [])) };
}
