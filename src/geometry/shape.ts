import { type Box, boxOf } from "./box.ts";
import { add, direction, leftOf, norm, type Point, rotate } from "./point.ts";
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
