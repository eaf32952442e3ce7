/** Millimetres. y points down, so positive angles turn clockwise on screen. */
export type Point = [x: number, y: number];

export const add = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const subtract = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const scale = (a: Point, factor: number): Point => [a[0] * factor, a[1] * factor];
export const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1];
export const cross = (a: Point, b: Point): number => a[0] * b[1] - a[1] * b[0];

/** `Math.hypot` is slower, and differs between engines in the last bit. */
export const norm = (x: number, y: number): number => Math.sqrt(x * x + y * y);
export const distance = (a: Point, b: Point): number => norm(a[0] - b[0], a[1] - b[1]);

/** The point `length` from `from` along the unit vector `heading`. */
export const step = (from: Point, heading: Point, length: number): Point => [
  from[0] + heading[0] * length,
  from[1] + heading[1] * length,
];

export const between = (a: Point, b: Point, share = 0.5): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

/** The unit vector from `a` to `b`; east where they coincide. */
export function direction(a: Point, b: Point): Point {
  const length = distance(a, b);
  return length === 0 ? [1, 0] : [(b[0] - a[0]) / length, (b[1] - a[1]) / length];
}

/** A quarter turn to the left on screen: the outward normal of an edge of a clockwise ring. */
export const leftOf = ([x, y]: Point): Point => [y, -x];

const QUARTER_TURNS: Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** The unit vector `degrees` clockwise from east. Quarter turns are exact. */
export function heading(degrees: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return QUARTER_TURNS[wrapDegrees(degrees) / 90] ?? [Math.cos(radians), Math.sin(radians)];
}

export const degreesOf = ([x, y]: Point): number => wrapDegrees((Math.atan2(y, x) * 180) / Math.PI);
export const wrapDegrees = (degrees: number): number => ((degrees % 360) + 360) % 360;

export function rotate(point: Point, degrees: number, about: Point = [0, 0]): Point {
  const [cos, sin] = heading(degrees);
  const [x, y] = subtract(point, about);
  return [about[0] + x * cos - y * sin, about[1] + x * sin + y * cos];
}

export function nearestOnSegment(point: Point, a: Point, b: Point): Point {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  const share = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy || 1);
  return share <= 0 ? a : share >= 1 ? b : [a[0] + share * dx, a[1] + share * dy];
}

/** How far along `a`–`b`, from 0 to 1, it meets `c`–`d`; undefined if they miss or are parallel. */
export function crossing(a: Point, b: Point, c: Point, d: Point): number | undefined {
  const turn = (b[0] - a[0]) * (d[1] - c[1]) - (b[1] - a[1]) * (d[0] - c[0]);
  // Rounding leaves collinear segments a hair off parallel, where they would seem to meet anywhere.
  if (Math.abs(turn) <= 1e-9 * Math.abs((b[0] - a[0]) * (d[0] - c[0]) + (b[1] - a[1]) * (d[1] - c[1])))
    return undefined;
  const own = ((c[0] - a[0]) * (d[1] - c[1]) - (c[1] - a[1]) * (d[0] - c[0])) / turn;
  const other = ((c[0] - a[0]) * (b[1] - a[1]) - (c[1] - a[1]) * (b[0] - a[0])) / turn;
  return own >= 0 && own <= 1 && other >= 0 && other <= 1 ? own : undefined;
}

export const pathLength = (points: Point[]): number =>
  points.reduce((sum, point, i) => (i === 0 ? 0 : sum + distance(points[i - 1], point)), 0);

/** The point some way along a polyline; its end, if it is not that long. */
export function pointAlong(points: Point[], length: number): Point {
  let left = length;
  for (let i = 1; i < points.length; i++) {
    const leg = distance(points[i - 1], points[i]);
    if (left < leg) return between(points[i - 1], points[i], left / leg);
    left -= leg;
  }
  return points[points.length - 1];
}

/** To the 0.1 mm that plans and reports keep. Adding zero turns -0 into 0, as JSON does. */
export const tenth = (value: number): number => Math.round(value * 10) / 10 + 0;
export const tenthPoint = (point: Point): Point => [tenth(point[0]), tenth(point[1])];
