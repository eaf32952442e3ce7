import {
  booleanOpWithPolyTree,
  Clipper,
  Clipper64,
  ClipType,
  EndType,
  FillRule,
  JoinType,
  type Path64,
  type Paths64,
  Point64Utils,
  type PolyPath64,
  PolyTree64,
} from "clipper2-ts";
import type { Point } from "../../../geometry/point.ts";
import { clockwise } from "../../../geometry/polygon.ts";
import { isClosed } from "./chains.ts";

/** Any part of the floor, holes and all. Clipper counts in whole numbers, here tenths of a millimetre. */
export type Region = Paths64;

const toPath = (points: Point[]): Path64 => points.map(([x, y]) => ({ x: Math.round(x * 10), y: Math.round(y * 10) }));
const toPoints = (path: Path64): Point[] => path.map(({ x, y }) => [x / 10 + 0, y / 10 + 0]);

/** Corners up to about 140° stay sharp. */
const MITRE_LIMIT = 3;
/** In tenths: corners that rounding has left this near a straight line are dropped. */
const NOISE = 3;

export const joined = (...regions: Region[]): Region => Clipper.union(regions.flat(), FillRule.NonZero);
export const common = (a: Region, b: Region): Region => Clipper.intersect(a, b, FillRule.NonZero);
export const without = (a: Region, b: Region): Region => Clipper.difference(a, b, FillRule.NonZero);

export const inside = (rings: Point[][]): Region => joined(rings.map((ring) => toPath(clockwise(ring))));

/** All that is within `reach` of some lines, with square ends. */
export function around(lines: Point[][], reach: number): Region {
  return Clipper.inflatePaths(lines.map(toPath), reach * 10, JoinType.Miter, EndType.Square, MITRE_LIMIT);
}

/** A line that is drawn with a width, which stops square at its end points. */
export function ribbon(line: Point[], width: number): Region {
  const ends = isClosed(line) ? EndType.Joined : EndType.Butt;
  return Clipper.inflatePaths([toPath(line)], width * 5, JoinType.Miter, ends, MITRE_LIMIT);
}

/** Shrinks, if `by` is negative. */
export const grown = (region: Region, by: number): Region =>
  Clipper.inflatePaths(Clipper.simplifyPaths(region, NOISE), by * 10, JoinType.Miter, EndType.Polygon, MITRE_LIMIT);

/** Without whatever is thinner than `width`. */
export const thickerThan = (region: Region, width: number): Region => grown(grown(region, -width / 2), width / 2);

export const withoutHoles = (region: Region): Region => joined(region.filter((path) => Clipper.isPositive(path)));

/** Every border, each running with the region on its right. */
export const bordersOf = (region: Region): Point[][] =>
  Clipper.simplifyPaths(region, NOISE)
    .filter((path) => path.length >= 3)
    .map(toPoints);

/** The parts that do not touch, each with its outer border first. */
export function piecesOf(region: Region): Region[] {
  const tree = new PolyTree64();
  booleanOpWithPolyTree(ClipType.Union, region, null, tree, FillRule.NonZero);
  const childrenOf = (node: PolyPath64): PolyPath64[] => Array.from({ length: node.count }, (_, i) => node.child(i));
  const within = (hole: PolyPath64): Region[] =>
    childrenOf(hole).flatMap((piece) => [
      [piece, ...childrenOf(piece)].map(({ polygon }) => polygon ?? []),
      ...childrenOf(piece).flatMap(within),
    ]);
  return within(tree);
}

/** The stretches of some lines that lie in a region. */
export function linesWithin(lines: Point[][], region: Region): Point[][] {
  const [clipper, kept]: [Clipper64, Paths64] = [new Clipper64(), []];
  clipper.addOpenSubject(lines.map(toPath));
  clipper.addClip(region);
  clipper.execute(ClipType.Intersection, FillRule.NonZero, [], kept);
  return kept.map(toPoints);
}

/** A line with no corner that is within `tolerance` of the straight way past it. */
export function straightened(line: Point[], tolerance: number): Point[] {
  if (line.length < 3) return line;
  const path = toPath(line);
  if (!Point64Utils.equals(path[0], path[path.length - 1])) {
    return toPoints(Clipper.ramerDouglasPeucker(path, tolerance * 10));
  }
  // Clipper would drop the last corners of a line that ends where it began.
  return [...straightened(line.slice(0, -1), tolerance), line[0]];
}
