import { add, leftOf, type Point, scale } from "../../../geometry/point.ts";
import type { Stroke } from "../drawing.ts";
import { alongSpline, arc, type Corner, ellipse, sweepOf, throughCorners } from "./curves.ts";
import { type DxfRecord, numberIn, partsOf, toNumber } from "./records.ts";

/** An old-style polyline's corners follow it as records of their own. */
export interface Entity extends DxfRecord {
  vertices: DxfRecord[];
}

/** y's code is always 10 more than x's. */
export const pointIn = (record: DxfRecord, code = 10): Point => [numberIn(record, code), numberIn(record, code + 10)];

const pointsIn = (record: DxfRecord, code: number): Point[] => partsOf(record, code).map((part) => pointIn(part, code));

const numbersIn = (record: DxfRecord, code: number): number[] =>
  record.tags.filter((tag) => tag[0] === code).map((tag) => toNumber(tag, record));

const cornerIn = (record: DxfRecord): Corner => ({ at: pointIn(record), bulge: numberIn(record, 42) });

const hasFlag = (record: DxfRecord, flag: number, code = 70): boolean => (numberIn(record, code) & flag) !== 0;

/** Most entities are drawn in a plane of their own, which a mirror turns face down: its x then runs backwards. */
export const facingOf = (record: DxfRecord): number => (numberIn(record, 230, 1) < 0 ? -1 : 1);

export const isTilted = (record: DxfRecord): boolean =>
  Math.abs(numberIn(record, 210)) + Math.abs(numberIn(record, 220)) > 1e-3 && record.type !== "LINE";

const faceUp = (record: DxfRecord, points: Point[]): Point[] =>
  facingOf(record) < 0 ? points.map(([x, y]) => [-x, y]) : points;

const widest = (widths: number[]): number => widths.reduce((most, width) => Math.max(most, width), 0);

function lightPolyline(entity: Entity): Stroke[] {
  const points = throughCorners(partsOf(entity, 10).map(cornerIn), hasFlag(entity, 1));
  return [{ points: faceUp(entity, points), width: widest([40, 41, 43].flatMap((code) => numbersIn(entity, code))) }];
}

const POLYLINE = { closed: 1, inSpace: 8, mesh: 16 | 64 };
const SPLINE_FRAME_VERTEX = 16;

function polyline(entity: Entity): Stroke[] {
  if (hasFlag(entity, POLYLINE.mesh)) return [];
  const vertices = entity.vertices.filter((vertex) => !hasFlag(vertex, SPLINE_FRAME_VERTEX));
  const points = throughCorners(vertices.map(cornerIn), hasFlag(entity, POLYLINE.closed));
  const width = widest([entity, ...vertices].flatMap((record) => [numberIn(record, 40), numberIn(record, 41)]));
  return [{ points: hasFlag(entity, POLYLINE.inSpace) ? points : faceUp(entity, points), width }];
}

function circular(entity: Entity): Stroke[] {
  const from = numberIn(entity, 50);
  const points = arc(pointIn(entity), numberIn(entity, 40), from, sweepOf(from, numberIn(entity, 51)));
  return [{ points: faceUp(entity, points) }];
}

function elliptical(entity: Entity): Stroke[] {
  const major = pointIn(entity, 11);
  const minor = scale(leftOf(major), -facingOf(entity) * numberIn(entity, 40, 1));
  // A whole turn is written as 2π rounded, which may be a hair over.
  const [from, to] = [41, 42].map((code) => Math.round((numberIn(entity, code) * 18e4) / Math.PI) / 1e3);
  return [{ points: ellipse(pointIn(entity), major, minor, from, sweepOf(from, to)) }];
}

const splineIn = (record: DxfRecord, degreeCode: number, weightCode: number): Point[] =>
  alongSpline({
    degree: numberIn(record, degreeCode),
    knots: numbersIn(record, 40),
    controls: pointsIn(record, 10),
    weights: numbersIn(record, weightCode),
  });

/** Its third and fourth corners are stored crosswise. */
function solid(entity: Entity): Stroke[] {
  const fourth = entity.tags.some(([code]) => code === 13) ? 13 : 12;
  const corners = [10, 11, fourth, 12, 10].map((code) => pointIn(entity, code));
  return [{ points: faceUp(entity, corners) }];
}

/** Parallel lines. At each corner, every one of them starts with its offset along the corner's mitre. */
function multiline(entity: Entity): Stroke[] {
  const corners = partsOf(entity, 11).map((corner) =>
    partsOf(corner, 74).map((line) => add(pointIn(corner, 11), scale(pointIn(corner, 13), numberIn(line, 41)))),
  );
  if (corners.some((lines) => lines.length !== corners[0].length)) return [];
  const path = hasFlag(entity, 2, 71) ? [...corners, corners[0]] : corners;
  return (corners[0] ?? []).map((_, line) => ({ points: path.map((lines) => lines[line]) }));
}

const HATCH_EDGE = { line: 1, arc: 2, spline: 4 };

function hatchEdge(edge: DxfRecord): Point[] {
  const kind = numberIn(edge, 72);
  if (kind === HATCH_EDGE.line) return [pointIn(edge), pointIn(edge, 11)];
  if (kind === HATCH_EDGE.spline) return splineIn(edge, 94, 42);
  const [from, size] = [numberIn(edge, 50), numberIn(edge, 40)];
  const major: Point = kind === HATCH_EDGE.arc ? [size, 0] : pointIn(edge, 11);
  // The angles of a clockwise edge are measured clockwise too.
  const minor = scale(leftOf(major), (numberIn(edge, 73, 1) ? -1 : 1) * (kind === HATCH_EDGE.arc ? 1 : size));
  return ellipse(pointIn(edge), major, minor, from, sweepOf(from, numberIn(edge, 51)));
}

/** The borders of a filled area. Its pattern, which starts at code 75, is left out. */
function hatch(entity: Entity): Stroke[] {
  const pattern = entity.tags.findIndex(([code]) => code === 75);
  return partsOf({ ...entity, tags: entity.tags.slice(0, pattern < 0 ? undefined : pattern) }, 92)
    .flatMap((border) =>
      hasFlag(border, 2, 92)
        ? [throughCorners(partsOf(border, 10).map(cornerIn), true)]
        : partsOf(border, 72).map(hatchEdge),
    )
    .map((points) => ({ points: faceUp(entity, points) }));
}

/** How each type of entity is drawn, in the frame of its block, with y up. */
export const STROKES = new Map<string, (entity: Entity) => Stroke[]>([
  ["LINE", (entity) => [{ points: [pointIn(entity), pointIn(entity, 11)] }]],
  ["LWPOLYLINE", lightPolyline],
  ["POLYLINE", polyline],
  ["ARC", circular],
  ["CIRCLE", circular],
  ["ELLIPSE", elliptical],
  ["SPLINE", (entity) => [{ points: splineIn(entity, 71, 41) }]],
  ["SOLID", solid],
  ["TRACE", solid],
  ["MLINE", multiline],
  ["HATCH", hatch],
]);
