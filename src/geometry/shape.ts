import { type Box, boxAround, boxCentre, boxOf } from "./box.ts";
import { add, between, crossing, direction, distance, dot, leftOf, norm, type Point, rotate } from "./point.ts";
import { convexParts, edgesOf } from "./polygon.ts";

/** A convex core grown by a radius. The core is a point, a segment, or a ring that runs clockwise on screen. */
export interface Shape {
  core: Point[];
  radius: number;
  /** The outward normal of each side; side `i` starts at `core[i]`. A segment has two sides and a point none. */
  normals: Point[];
  box: Box;
}

/** Where something stands: its centre, and degrees clockwise. */
export interface Pose {
  x: number;
  y: number;
  rotation?: number;
}

export function shape(core: Point[], radius = 0): Shape {
  const normals = core.length === 1 ? [] : edgesOf(core).map(([a, b]) => leftOf(direction(a, b)));
  return { core, radius, normals, box: boxOf(core, radius) };
}

export const disc = (centre: Point, diameter: number): Shape => shape([centre], diameter / 2);

/** A disc that holds all of some shapes. */
export function discAround(shapes: Shape[]): Shape {
  if (shapes.length === 1 && shapes[0].core.length === 1) return shapes[0];
  const centre = boxCentre(boxAround(shapes.map(({ box }) => box)));
  let reach = 0;
  for (const { core, radius } of shapes) {
    for (const corner of core) reach = Math.max(reach, distance(corner, centre) + radius);
  }
  return shape([centre], reach);
}

/** A point given in an item's own frame, in the plan's. */
export const placed = (pose: Pose, point: Point): Point => add(rotate(point, pose.rotation ?? 0), [pose.x, pose.y]);

/** Clockwise from the top left, about the origin. */
export const rectangleCorners = (width: number, depth: number): Point[] => [
  [-width / 2, -depth / 2],
  [width / 2, -depth / 2],
  [width / 2, depth / 2],
  [-width / 2, depth / 2],
];

export const rectangle = (pose: Pose, width: number, depth: number): Shape =>
  shape(rectangleCorners(width, depth).map((corner) => placed(pose, corner)));

export const polygonShapes = (outline: Point[]): Shape[] => convexParts(outline).map((part) => shape(part));

/** How far a point is from a shape; negative inside it. */
export function clearance({ core, normals, radius }: Shape, x: number, y: number): number {
  if (core.length === 1) return norm(x - core[0][0], y - core[0][1]) - radius;
  let beyond = -Infinity;
  let nearest = Infinity;
  for (let i = 0; i < core.length; i++) {
    const a = core[i];
    const b = core[i + 1 === core.length ? 0 : i + 1];
    const nx = normals[i][0];
    const ny = normals[i][1];
    const out = (x - a[0]) * nx + (y - a[1]) * ny;
    const past = Math.max(0, (x - a[0]) * ny - (y - a[1]) * nx, (y - b[1]) * nx - (x - b[0]) * ny);
    beyond = Math.max(beyond, out);
    nearest = Math.min(nearest, out * out + past * past);
  }
  return (beyond < 0 && core.length > 2 ? beyond : Math.sqrt(nearest)) - radius;
}

/** The part of a shape whose core lies no further than `limit` along `axis`, if any. */
export function clipped({ core, radius }: Shape, axis: Point, limit: number): Shape[] {
  const kept = edgesOf(core).flatMap(([a, b]): Point[] => {
    const [from, to] = [dot(a, axis) - limit, dot(b, axis) - limit];
    return [...(from <= 0 ? [a] : []), ...(from * to < 0 ? [between(a, b, from / (from - to))] : [])];
  });
  const distinct = kept.filter((point, i) => kept.findIndex((other) => distance(point, other) < 1e-6) === i);
  return distinct.length === 0 ? [] : [shape(distinct, radius)];
}

/** Whether every point from `a` to `b` stays at least `margin` from a shape. */
export function passesClear(target: Shape, a: Point, b: Point, margin: number): boolean {
  const { core, radius, box } = target;
  if (Math.max(a[0], b[0]) < box.minX - margin || Math.min(a[0], b[0]) > box.maxX + margin) return true;
  if (Math.max(a[1], b[1]) < box.minY - margin || Math.min(a[1], b[1]) > box.maxY + margin) return true;
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  const squared = dx * dx + dy * dy || 1;
  for (let i = 0; i < core.length; i++) {
    const x = core[i][0] - a[0];
    const y = core[i][1] - a[1];
    const share = Math.max(0, Math.min(1, (x * dx + y * dy) / squared));
    if (norm(x - share * dx, y - share * dy) < radius + margin) return false;
    if (core.length > 1 && crossing(a, b, core[i], core[(i + 1) % core.length]) !== undefined) return false;
  }
  return core.length === 1 || Math.min(clearance(target, a[0], a[1]), clearance(target, b[0], b[1])) >= margin;
}
