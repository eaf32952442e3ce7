import { type Box, boxesMeet, boxOf } from "../geometry/box.ts";
import { angleAfter, cut, cutAngles, type Intervals, mapIntervals, TURN } from "../geometry/intervals.ts";
import { distance, norm, type Point } from "../geometry/point.ts";
import { clearance, type Shape } from "../geometry/shape.ts";

/**
 * A stretch of a shape's edge that a disc can roll along. With a `normal` it is straight, and runs in millimetres
 * clockwise from `origin`. Without, it bends round `origin` and runs in radians.
 */
export interface Rim {
  /** Of the shape that it belongs to, which is never in its way. */
  core: Point[];
  origin: Point;
  normal: Point | undefined;
  /** From the core out to the edge. */
  offset: number;
  from: number;
  to: number;
}

/** A disc that reaches no further than this into a shape only touches it. Snapped drawings touch everywhere. */
export const GRAZE = 1e-3;

/** A way starts and ends with a disc this much larger, so that its ends are clear of everything and not just grazing. */
export const STAND_OFF = 5 * GRAZE;

export const partOf = ({ core, origin, normal, offset }: Rim, from: number, to: number): Rim => ({
  core,
  origin,
  normal,
  offset,
  from,
  to,
});

export const sideRims = ({ core, normals, radius }: Shape): Rim[] =>
  normals.map((normal, i) => ({
    core,
    origin: core[i],
    normal,
    offset: radius,
    from: 0,
    to: distance(core[i], core[(i + 1) % core.length]),
  }));

export function cornerRim({ core, normals, radius }: Shape, i: number): Rim {
  const rim = { core, origin: core[i], normal: undefined, offset: radius, from: -Math.PI, to: Math.PI };
  if (core.length === 1) return rim;
  const [ax, ay] = normals[(i + core.length - 1) % core.length];
  const [bx, by] = normals[i];
  rim.from = Math.atan2(ay, ax);
  rim.to = rim.from + Math.atan2(Math.abs(ax * by - ay * bx), ax * bx + ay * by);
  return rim;
}

export const allRims = (shape: Shape): Rim[] =>
  shape.core.length === 1
    ? [cornerRim(shape, 0)]
    : sideRims(shape).concat(shape.core.map((_, i) => cornerRim(shape, i)));

/** The centre of the disc that touches a rim at `t`. */
export function centreAt({ origin, normal, offset }: Rim, t: number, radius: number): Point {
  const out = offset + radius;
  if (!normal) return [origin[0] + out * Math.cos(t), origin[1] + out * Math.sin(t)];
  return [origin[0] - t * normal[1] + out * normal[0], origin[1] + t * normal[0] + out * normal[1]];
}

export const middleOf = (rim: Rim, radius: number): Point => centreAt(rim, (rim.from + rim.to) / 2, radius);

/** How far a disc's centre travels in rolling the length of a rim. */
export const lengthOf = ({ normal, offset, from, to }: Rim, radius: number): number =>
  (to - from) * (normal ? 1 : offset + radius);

/** Where along a rim's line or circle a point lies. It may be outside the rim's own stretch. */
export function positionOn({ origin, normal, from }: Rim, point: Point): number {
  const x = point[0] - origin[0];
  const y = point[1] - origin[1];
  return normal ? y * normal[0] - x * normal[1] : angleAfter(Math.atan2(y, x), from);
}

/** The place on a rim that is nearest a point. */
export function nearestOn(rim: Rim, point: Point): number {
  const t = positionOn(rim, point);
  if (!rim.normal && t - rim.to > rim.from + TURN - t) return rim.from;
  return Math.max(rim.from, Math.min(rim.to, t));
}

/** The box round every disc that touches a rim. */
export function reachOf(rim: Rim, radius: number): Box {
  const bend = rim.normal ? 0 : rim.to - rim.from;
  if (bend > 2) return boxOf([rim.origin], rim.offset + 2 * radius);
  const bulge = ((rim.offset + radius) * bend * bend) / 8;
  return boxOf([centreAt(rim, rim.from, radius), centreAt(rim, rim.to, radius)], radius + bulge);
}

/** The parts of a rim where a disc can touch it without running into any of `shapes`. */
export function freeParts(rim: Rim, radius: number, shapes: Shape[]): Rim[] {
  const free: Intervals = [rim.from, rim.to];
  let reach: Box | undefined;
  for (const shape of shapes) {
    if (shape.core === rim.core) continue;
    if (shape.core.length === 1 && !rim.normal) {
      cutByDisc(free, rim, radius, shape);
    } else {
      reach ??= reachOf(rim, radius);
      if (boxesMeet(shape.box, reach)) cutByShape(free, rim, radius, shape);
    }
    if (free.length === 0) break;
  }
  return mapIntervals(free, (from, to) => partOf(rim, from, to));
}

/** The cosine of half the angle over which a circle of radius `own` lies inside another, `apart` from it. */
const cosineInside = (own: number, other: number, apart: number): number =>
  (own * own + apart * apart - other * other) / (2 * own * apart);

/** The commonest case, a round table beside a round table, needs no search for crossings. */
function cutByDisc(free: Intervals, rim: Rim, radius: number, disc: Shape): void {
  const x = disc.core[0][0] - rim.origin[0];
  const y = disc.core[0][1] - rim.origin[1];
  const cosine = cosineInside(rim.offset + radius, disc.radius + radius - GRAZE, norm(x, y));
  if (cosine >= 1) return;
  if (!(cosine > -1)) {
    free.length = 0;
    return;
  }
  const towards = Math.atan2(y, x);
  const half = Math.acos(cosine);
  cutAngles(free, towards - half, towards + half);
}

/** Between one crossing of the grown shape's edge and the next, the rim is all free or all blocked. */
function cutByShape(free: Intervals, rim: Rim, radius: number, shape: Shape): void {
  const ends = crossings(rim, radius, shape);
  for (let i = 0; i <= ends.length; i++) {
    const from = i > 0 ? ends[i - 1] : -Infinity;
    const to = i < ends.length ? ends[i] : Infinity;
    const middle = centreAt(rim, (Math.max(from, rim.from) + Math.min(to, rim.to)) / 2, radius);
    if (clearance(shape, middle[0], middle[1]) < radius - GRAZE) cut(free, from, to);
  }
}

/** Where the disc's centre, following a rim, crosses the edge of a shape grown by the disc's radius, in order. */
function crossings(rim: Rim, radius: number, shape: Shape): number[] {
  const { origin, normal } = rim;
  const out = rim.offset + radius;
  const grown = shape.radius + radius - GRAZE;
  const found: number[] = [];
  const offer = (x: number, y: number): void => {
    if (!(Math.abs(clearance(shape, x, y) + shape.radius - grown) < GRAZE)) return;
    const t = positionOn(rim, [x, y]);
    if (!(t > rim.from && t < rim.to)) return;
    let i = found.push(t) - 1;
    for (; i > 0 && found[i - 1] > t; i--) found[i] = found[i - 1];
    found[i] = t;
  };
  const offerPair = (x: number, y: number, ux: number, uy: number, squared: number): void => {
    if (!(squared > 0)) return;
    const half = Math.sqrt(squared);
    offer(x - half * uy, y + half * ux);
    offer(x + half * uy, y - half * ux);
  };
  for (let i = 0; i < shape.core.length; i++) {
    const x = shape.core[i][0] - origin[0];
    const y = shape.core[i][1] - origin[1];
    const side = shape.normals[i];
    const line = side ? x * side[0] + y * side[1] + grown : 0;
    if (normal) {
      const nx = normal[0];
      const ny = normal[1];
      const off = x * nx + y * ny - out;
      offerPair(origin[0] + x - off * nx, origin[1] + y - off * ny, nx, ny, grown * grown - off * off);
      const t = side ? (line - out * (nx * side[0] + ny * side[1])) / (nx * side[1] - ny * side[0]) : Number.NaN;
      if (t > rim.from && t < rim.to) offer(...centreAt(rim, t, radius));
    } else {
      const apart = norm(x, y);
      const along = out * cosineInside(out, grown, apart);
      offerPair(
        origin[0] + (along * x) / apart,
        origin[1] + (along * y) / apart,
        x / apart,
        y / apart,
        out * out - along * along,
      );
      if (side)
        offerPair(origin[0] + line * side[0], origin[1] + line * side[1], side[0], side[1], out * out - line * line);
    }
  }
  return found;
}
