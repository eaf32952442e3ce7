import earcut from "earcut";
import { BoxIndex, boxOf } from "./box.ts";
import { cross, crossing, distance, nearestOnSegment, type Point, subtract } from "./point.ts";

export type Segment = [from: Point, to: Point];

/** The points of a polyline, with none that repeats the one before it. */
export const withoutRepeats = (points: Point[]): Point[] =>
  points.filter((point, i) => i === 0 || distance(point, points[i - 1]) > 0);

export const segmentsOf = (points: Point[]): Segment[] => points.slice(1).map((point, i) => [points[i], point]);
export const edgesOf = (ring: Point[]): Segment[] => ring.map((point, i) => [point, ring[(i + 1) % ring.length]]);

/** Positive for a ring that runs clockwise on screen. */
export const signedArea = (ring: Point[]): number =>
  edgesOf(ring).reduce((sum, [a, b]) => sum + cross(subtract(a, ring[0]), subtract(b, ring[0])), 0) / 2;

/** An outline's distinct corners, clockwise on screen, however it was drawn or closed. */
export function clockwise(outline: Point[]): Point[] {
  const ring = withoutRepeats([...outline, outline[0]]).slice(0, -1);
  return signedArea(ring) < 0 ? ring.reverse() : ring;
}

export function contains(ring: Point[], point: Point): boolean {
  const x = point[0];
  const y = point[1];
  let inside = false;
  for (let i = 0, j = ring.length - 1; i < ring.length; j = i++) {
    const a = ring[i];
    const b = ring[j];
    if (a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) / (b[1] - a[1])) * (b[0] - a[0])) inside = !inside;
  }
  return inside;
}

/** Whether an outline encloses some floor, and nowhere crosses or touches itself. */
export function isSimple(outline: Point[]): boolean {
  const ring = clockwise(outline);
  if (ring.length < 3 || signedArea(ring) === 0) return false;
  const edges = edgesOf(ring);
  const index = new BoxIndex(edges, boxOf);
  const touches = (point: Point, [a, b]: Segment): boolean => distance(point, nearestOnSegment(point, a, b)) < 1e-6;
  return edges.every((edge, i) => {
    const [previous, next] = [edges.at(i - 1), edges[(i + 1) % edges.length]];
    const clashes = (other: Segment): boolean =>
      other !== edge &&
      ((other !== next && touches(edge[1], other)) ||
        (other !== next && other !== previous && crossing(...edge, ...other) !== undefined));
    return !index.near(boxOf(edge)).some(clashes);
  });
}

/** A simple polygon as clockwise convex rings: itself if it is convex, else triangles. */
export function convexParts(outline: Point[]): Point[][] {
  const ring = clockwise(outline);
  const turnsRight = ([a, b]: Segment, i: number): boolean =>
    cross(subtract(b, a), subtract(ring[(i + 2) % ring.length], b)) >= 0;
  if (edgesOf(ring).every(turnsRight)) return [ring];
  const corners = earcut(ring.flat()).map((index) => ring[index]);
  return Array.from({ length: corners.length / 3 }, (_, i) => clockwise(corners.slice(3 * i, 3 * i + 3)));
}
