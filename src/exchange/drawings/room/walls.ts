import { boxOf } from "../../../geometry/box.ts";
import {
  between,
  direction,
  distance,
  dot,
  leftOf,
  type Point,
  pathLength,
  scale,
  step,
  subtract,
  tenth,
  tenthPoint,
} from "../../../geometry/point.ts";
import type { Segment } from "../../../geometry/polygon.ts";
import { MAX } from "../../../plan/fields.ts";
import { LINE_THICKNESS, type Wall } from "../../../plan/items/wall.ts";
import { Borders } from "./borders.ts";
import { chained, isClosed } from "./chains.ts";
import { THICKEST } from "./gaps.ts";
import { bordersOf, linesWithin, type Region } from "./region.ts";

export type WallRun = Pick<Wall, "points" | "thickness">;

/** The wall between one face and another across from it, drawn on at both ends for as far as it stays solid. */
function wallBetween(face: Segment, other: Segment, borders: Borders): WallRun | undefined {
  const along = direction(...face);
  const inward = scale(leftOf(along), -1);
  const [near, far] = other.map((end) => dot(subtract(end, face[0]), inward));
  const [last, first] = other.map((end) => dot(subtract(end, face[0]), along));
  const [from, to] = [Math.max(0, first), Math.min(distance(...face), last)];
  const thickness = (near + far) / 2;
  if (Math.abs(near - far) > 2 || thickness < LINE_THICKNESS || thickness > THICKEST || to - from < 20)
    return undefined;
  const onFace = step(face[0], along, (from + to) / 2);
  if (borders.ahead(onFace, inward, THICKEST + 1)?.edge !== other) return undefined;

  const tracks = [2, thickness / 2, thickness - 2].map((depth) => step(onFace, inward, depth));
  const [start, end] = [scale(along, -1), along].map((heading) => {
    const reach = Math.min(...tracks.map((at) => borders.ahead(at, heading, 2 * MAX.side)?.away ?? 0));
    return tenthPoint(step(tracks[1], heading, reach));
  });
  return distance(start, end) >= thickness ? { points: [start, end], thickness: tenth(thickness) } : undefined;
}

/** The straight walls that fit in a solid region. They overlap where they meet, and leave out curves and odd shapes. */
export function straightWalls(solid: Region): WallRun[] {
  const borders = new Borders(bordersOf(solid));
  const walls = new Map<string, WallRun>();
  for (const face of borders.edges.all) {
    // Each pair of faces is met from both sides, so only the side that runs this way is taken.
    if (dot(direction(...face), [1, 0.618]) < 0) continue;
    for (const other of borders.edges.near(boxOf(face), THICKEST)) {
      const wall = wallBetween(face, other, borders);
      if (wall) walls.set(String([...between(wall.points[0], wall.points[1]), wall.thickness].map(Math.round)), wall);
    }
  }
  return [...walls.values()];
}

/** Shorter marks are slips of the pen. */
const SHORTEST = 30;

/** Walls for the bare lines in `open`. Where that cuts a line, the wall runs on by `overlap`, into what cut it. */
export function lineWalls(lines: Point[][], open: Region, overlap: number): WallRun[] {
  const drawnEnds = new Set(lines.flatMap((line) => [line[0], line[line.length - 1]].map(String)));
  const runOn = (end: Point, before: Point): Point =>
    drawnEnds.has(String(end)) ? end : tenthPoint(step(end, direction(before, end), overlap));
  return chained(linesWithin(lines, open))
    .filter((line) => pathLength(line) >= SHORTEST)
    .map((line) => {
      const last = line.length - 1;
      const points = isClosed(line)
        ? line
        : [runOn(line[0], line[1]), ...line.slice(1, last), runOn(line[last], line[last - 1])];
      return { points, thickness: LINE_THICKNESS };
    });
}
