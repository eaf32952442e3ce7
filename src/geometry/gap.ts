import { between, crossing, direction, distance, nearestOnSegment, type Point, scale, step } from "./point.ts";
import { edgesOf } from "./polygon.ts";
import { clearance, type Shape } from "./shape.ts";

/** The narrowest place between two shapes. */
export interface Gap {
  /** The clear distance; where they overlap, minus the least move that would part them. */
  width: number;
  /** The nearest points of the two cores. Cores that overlap give one point that lies in both. */
  cores: [Point, Point];
  /** The way to move the second shape, to widen the gap fastest. */
  apart: Point;
}

/** Distances closer than this are the same distance, so that parallel faces are measured at their middle. */
const TIE = 1e-6;

export function gap(a: Shape, b: Shape): Gap {
  const radii = a.radius + b.radius;
  if (a.core.length === 1 && b.core.length === 1) {
    const [p, q] = [a.core[0], b.core[0]];
    return { width: distance(p, q) - radii, cores: [p, q], apart: direction(p, q) };
  }
  const [fromA, fromB] = [clearestSide(a, b), clearestSide(b, a)];
  const separation = Math.max(fromA.separation, fromB.separation);
  const normal = fromA.separation >= fromB.separation ? fromA.normal : scale(fromB.normal, -1);
  const shared = separation < -TIE ? sharedPoint(a, b) : undefined;
  if (shared) return { width: separation - radii, cores: [shared, shared], apart: normal };
  const cores = nearestPoints(a, b);
  const length = distance(...cores);
  return { width: length - radii, cores, apart: length > TIE ? direction(...cores) : normal };
}

/** The two ends of a gap on the shapes' faces, as a tape would measure it. */
export const tapeEnds = (a: Shape, b: Shape, { cores, apart }: Gap = gap(a, b)): [Point, Point] => [
  step(cores[0], apart, a.radius),
  step(cores[1], apart, -b.radius),
];

/** The side of `a` that the core of `b` lies furthest beyond. */
function clearestSide(a: Shape, b: Shape): { separation: number; normal: Point } {
  const best = { separation: -Infinity, normal: [1, 0] as Point };
  for (let i = 0; i < a.normals.length; i++) {
    const normal = a.normals[i];
    const corner = a.core[i];
    let separation = Infinity;
    for (const point of b.core) {
      separation = Math.min(separation, (point[0] - corner[0]) * normal[0] + (point[1] - corner[1]) * normal[1]);
    }
    if (separation <= best.separation) continue;
    best.separation = separation;
    best.normal = normal;
  }
  return best;
}

/** The middle of what two overlapping cores have in common. */
function sharedPoint(a: Shape, b: Shape): Point | undefined {
  const within = (own: Shape, other: Shape): Point[] =>
    own.core.filter((point) => clearance(other, point[0], point[1]) + other.radius <= 0);
  const points = [...within(a, b), ...within(b, a)];
  for (const [p, q] of edgesOf(a.core)) {
    for (const [r, s] of edgesOf(b.core)) {
      const share = crossing(p, q, r, s);
      const point = share === undefined ? undefined : between(p, q, share);
      if (point && clearance(b, point[0], point[1]) + b.radius <= TIE) points.push(point);
    }
  }
  return points.length === 0 ? undefined : points.reduce((mean, point, i) => between(mean, point, 1 / (i + 1)));
}

function nearestPoints(a: Shape, b: Shape): [Point, Point] {
  let least = Infinity;
  let first: [Point, Point] = [a.core[0], b.core[0]];
  let last = first;
  const offer = (p: Point, q: Point): void => {
    const length = distance(p, q);
    if (length < least - TIE) {
      least = length;
      first = last = [p, q];
    } else if (length < least + TIE && distance(p, first[0]) > distance(last[0], first[0])) {
      last = [p, q];
    }
  };
  for (let i = 0; i < a.core.length; i++) {
    const p = a.core[i];
    for (let j = 0; j < b.core.length; j++) {
      const q = b.core[j];
      offer(p, nearestOnSegment(p, q, b.core[(j + 1) % b.core.length]));
      offer(nearestOnSegment(q, p, a.core[(i + 1) % a.core.length]), q);
    }
  }
  return first === last ? first : [between(first[0], last[0]), between(first[1], last[1])];
}
