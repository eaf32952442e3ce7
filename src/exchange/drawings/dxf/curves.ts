import { add, between, distance, heading, leftOf, type Point, scale, subtract } from "../../../geometry/point.ts";

/** A step of this many degrees strays under 2.5 mm from an arc whose radius is 10 m. */
const STEP = 2.5;
const STEPS_PER_SPAN = 16;

/** The turn from one angle on to another, in degrees. Equal angles make a whole turn. */
export const sweepOf = (from: number, to: number): number => (((to - from) % 360) + 360) % 360 || 360;

/** Part of an ellipse with the half axes `major` and `minor`. Angles are degrees from `major` towards `minor`. */
export function ellipse(centre: Point, major: Point, minor: Point, from: number, sweep: number): Point[] {
  const steps = Math.max(1, Math.ceil(Math.abs(sweep) / STEP));
  return Array.from({ length: steps + 1 }, (_, i) => {
    const [cos, sin] = heading(from + (sweep * i) / steps);
    return add(centre, add(scale(major, cos), scale(minor, sin)));
  });
}

export const arc = (centre: Point, radius: number, from: number, sweep: number): Point[] =>
  ellipse(centre, [radius, 0], [0, radius], from, sweep);

/** A polyline's corner. `bulge` is the tangent of a quarter of the turn of the arc that leaves it. */
export interface Corner {
  at: Point;
  bulge: number;
}

/** The points strictly between a corner and the next. */
function bulging({ at, bulge }: Corner, to: Point): Point[] {
  if (Math.abs(bulge) < 1e-6 || distance(at, to) === 0) return [];
  const centre = add(between(at, to), scale(leftOf(subtract(to, at)), (bulge - 1 / bulge) / 4));
  const radius = subtract(at, centre);
  return ellipse(centre, radius, scale(leftOf(radius), -1), 0, (Math.atan(bulge) * 720) / Math.PI).slice(1, -1);
}

export function throughCorners(corners: Corner[], closed: boolean): Point[] {
  const path = closed && corners.length > 0 ? [...corners, corners[0]] : corners;
  return path.flatMap((corner, i) => [corner.at, ...(path[i + 1] ? bulging(corner, path[i + 1].at) : [])]);
}

export interface Spline {
  degree: number;
  knots: number[];
  controls: Point[];
  weights: number[];
}

/** De Boor's algorithm, on points that carry their weights. */
function splineAt({ degree, knots, controls, weights }: Spline, span: number, t: number): Point {
  const first = span - degree;
  const rows = controls.slice(first, span + 1).map(([x, y], i) => {
    const weight = weights[first + i] ?? 1;
    return [x * weight, y * weight, weight];
  });
  for (let round = 1; round <= degree; round++) {
    for (let i = degree; i >= round; i--) {
      const share = (t - knots[first + i]) / (knots[span + 1 + i - round] - knots[first + i]);
      rows[i] = rows[i].map((value, axis) => (1 - share) * rows[i - 1][axis] + share * value);
    }
  }
  const [x, y, weight] = rows[degree];
  return [x / weight, y / weight];
}

/** Empty if its knots do not suit its degree and control points. */
export function alongSpline(spline: Spline): Point[] {
  const { degree, knots, controls } = spline;
  if (!Number.isInteger(degree) || degree < 1 || degree > 11 || knots.length !== controls.length + degree + 1)
    return [];
  const points: Point[] = [];
  for (let span = degree; span < controls.length; span++) {
    const length = knots[span + 1] - knots[span];
    for (let i = points.length > 0 ? 1 : 0; length > 0 && i <= STEPS_PER_SPAN; i++) {
      points.push(splineAt(spline, span, knots[span] + (length * i) / STEPS_PER_SPAN));
    }
  }
  return points;
}
