import { BoxIndex, boxOf } from "../../../geometry/box.ts";
import { between, cross, direction, distance, dot, leftOf, type Point, step } from "../../../geometry/point.ts";
import { edgesOf, type Segment } from "../../../geometry/polygon.ts";
import { Borders } from "./borders.ts";

/** The thickest that a wall is taken to be. */
export const THICKEST = 900;

/** Where a wall stops and leaves a way through. */
export interface Gap {
  /** Along the wall's centre line. */
  span: Segment;
  thickness: number;
  /** Whether the wall goes on from the far side. Otherwise the gap ends at the face of another wall. */
  inLine: boolean;
}

interface WallEnd {
  edge: Segment;
  at: Point;
  outward: Point;
  thickness: number;
}

/** A wall ends at a short edge, where its border turns about. */
function wallEnds(borders: Point[][]): WallEnd[] {
  return borders.flatMap((ring) =>
    edgesOf(ring).flatMap((edge, i, edges) => {
      const [before, along, after] = [i - 1, i, i + 1].map((k) => direction(...(edges.at(k % edges.length) ?? edge)));
      const thickness = distance(...edge);
      const isEnd = thickness <= THICKEST && cross(before, along) > 0.5 && cross(along, after) > 0.5;
      return isEnd ? { edge, at: between(...edge), outward: leftOf(along), thickness } : [];
    }),
  );
}

/** The gaps that open straight ahead of each wall's end, up to `reach` wide. One between two ends is listed twice. */
export function gapsAhead(rings: Point[][], reach: number): Gap[] {
  const borders = new Borders(rings);
  const ends = wallEnds(rings);
  const index = new BoxIndex(ends, ({ edge }) => boxOf(edge));
  return ends.flatMap(({ at, outward, thickness }) => {
    const hit = borders.ahead(at, outward, reach);
    if (!hit) return [];
    const far = step(at, outward, hit.away);
    const inLine = index.near(boxOf([far]), 1).some((end) => dot(end.outward, outward) < -0.9);
    return { span: [at, far] as Segment, thickness, inLine };
  });
}

/** Joins pairs of wall ends that are each other's nearest and turn towards each other, as round a curve or a corner. */
export function gapsAskew(rings: Point[][], reach: number): Gap[] {
  const ends = wallEnds(rings);
  const index = new BoxIndex(ends, ({ at }) => boxOf([at]));
  const faces = (end: WallEnd, other: WallEnd): boolean => dot(end.outward, direction(end.at, other.at)) > 0.3;
  const nearestTo = (end: WallEnd): WallEnd | undefined =>
    index
      .near(boxOf([end.at]), reach)
      .filter((other) => other !== end && faces(end, other) && faces(other, end))
      .sort((a, b) => distance(a.at, end.at) - distance(b.at, end.at))[0];
  const partners = new Map(ends.map((end) => [end, nearestTo(end)]));
  return [...partners].flatMap(([end, other]) =>
    other && partners.get(other) === end
      ? { span: [end.at, other.at] as Segment, thickness: Math.min(end.thickness, other.thickness), inLine: true }
      : [],
  );
}
