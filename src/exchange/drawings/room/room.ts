import { counted } from "../../../audit/words.ts";
import { type Point, pathLength, scale, subtract, tenthPoint } from "../../../geometry/point.ts";
import { MAX } from "../../../plan/fields.ts";
import { InputError } from "../../../plan/input-error.ts";
import type { Item } from "../../../plan/item.ts";
import { LINE_THICKNESS, slab } from "../../../plan/items/wall.ts";
import type { Stroke } from "../drawing.ts";
import { boxOfStrokes, longerSide, withoutStrays } from "../strays.ts";
import { chained, isClosed } from "./chains.ts";
import { isColumn, polygonsOf, solidFixture } from "./columns.ts";
import { THICKEST } from "./gaps.ts";
import { checkDetail, checkSize } from "./limits.ts";
import { HAIR, masonryOf } from "./masonry.ts";
import { type Opening, openingsIn } from "./openings.ts";
import { outlineOf } from "./outline.ts";
import {
  bordersOf,
  common,
  grown,
  inside,
  joined,
  linesWithin,
  piecesOf,
  type Region,
  straightened,
  thickerThan,
  without,
} from "./region.ts";
import { lineWalls, straightWalls, type WallRun } from "./walls.ts";

export interface RoomRequest {
  walls: Stroke[];
  columns: Stroke[];
  /** To one unit of the drawing. */
  millimetres: number;
}

/** A room with no doors yet, in millimetres. */
export interface DrawnRoom {
  /** The point of the drawing that is the plan's [0, 0]. */
  origin: Point;
  outline: Point[];
  items: Item[];
  openings: Opening[];
  /** What the person should know, in sentences. */
  remarks: string[];
}

const pointsOf = (strokes: Stroke[]): Point[][] => strokes.map(({ points }) => points);
const isWide = (stroke: Stroke): stroke is Required<Stroke> => (stroke.width ?? 0) > LINE_THICKNESS;

/** What is thick and inside the room: stout islands are columns, and the rest is walls as far as they fit. */
function thickParts(thick: Region): { walls: WallRun[]; islands: Point[][]; odd: Point[][] } {
  const pieces = piecesOf(thick);
  const islands = new Set(pieces.filter((piece) => piece.length === 1 && bordersOf(piece).every(isColumn)));
  const rest = pieces.filter((piece) => !islands.has(piece)).flat();
  const walls = straightWalls(rest);
  const covered = inside(walls.map(({ points: [from, to], thickness }) => slab([from, to], thickness).core));
  const odd = thickerThan(without(rest, covered), 3 * HAIR);
  return { walls, islands: polygonsOf([...islands].flat()), odd: polygonsOf(odd) };
}

/** What is `odd` is left over from a wall, so it is no column whatever its size. */
function itemsOf(walls: WallRun[], solids: Point[][], odd: Point[][]): Item[] {
  const columns = solids.filter(isColumn);
  const blocks = [...odd, ...solids.filter((ring) => !isColumn(ring))];
  return [
    ...walls.map((wall, i): Item => ({ id: `wall-${i + 1}`, type: "wall", label: `Wall ${i + 1}`, ...wall })),
    ...blocks.map((ring, i) => ({ ...solidFixture(`solid-${i + 1}`, ring), label: `Solid wall ${i + 1}` })),
    ...columns.map((ring, i) => ({ ...solidFixture(`column-${i + 1}`, ring), label: `Column ${i + 1}` })),
  ];
}

function remarksOn(strays: number, isEnclosed: boolean, lines: Point[][], floor: Region): string[] {
  const lengthOf = (some: Point[][]): number => some.reduce((sum, line) => sum + pathLength(line), 0);
  const outside = 1 - lengthOf(linesWithin(lines, grown(floor, THICKEST))) / lengthOf(lines);
  return [
    strays > 0 && `Left out ${counted(strays, "stray line")} far from the rest.`,
    !isEnclosed && "The walls do not close, so the outline is drawn round them all. Check it.",
    outside >= 0.01 && `Left out ${Math.round(outside * 100)}% of the walls, which lie outside the outline.`,
  ].filter((remark) => remark !== false);
}

/** Turns the chosen strokes of a drawing into outline, walls and columns. Throws an `InputError` if it cannot. */
export function roomFrom(request: RoomRequest): DrawnRoom {
  if (request.walls.length === 0) throw new InputError("Choose at least one layer of walls.");
  const all = [...request.walls, ...request.columns];
  const near = new Set(withoutStrays(all));
  const box = boxOfStrokes([...near]);
  checkSize(longerSide(box), request.millimetres);
  const origin: Point = [box.minX, box.minY];
  const [walls, columns] = [request.walls, request.columns].map((strokes) =>
    strokes
      .filter((stroke) => near.has(stroke))
      .map(({ points, width = 0 }) => ({
        points: straightened(
          points.map((point) => tenthPoint(scale(subtract(point, origin), request.millimetres))),
          1,
        ),
        width: Math.min(width * request.millimetres, MAX.side),
      })),
  );
  checkDetail(pointsOf([...walls, ...columns]));

  const lines = chained(pointsOf(walls.filter((stroke) => !isWide(stroke))));
  const masonry = masonryOf(lines, walls.filter(isWide));
  const { outline, isEnclosed } = outlineOf(masonry);
  const floor = inside([outline]);

  const loose = chained(pointsOf(columns).filter((line) => !isClosed(line)));
  const blocks = inside([...pointsOf(columns), ...loose].filter(isClosed));
  // Taking off the hair that the lines were widened by leaves only what is thick, at its true size.
  const thick = common(thickerThan(grown(masonry, -HAIR), LINE_THICKNESS), floor);
  const parts = thickParts(thickerThan(without(thick, blocks), 3 * HAIR));
  const open = without(grown(floor, -3 * HAIR), grown(joined(thick, blocks), 3 * HAIR));
  return {
    origin,
    outline,
    items: itemsOf(
      [...parts.walls, ...lineWalls([...lines, ...loose], open, 3 * HAIR)],
      [...parts.islands, ...polygonsOf(common(blocks, floor))],
      parts.odd,
    ),
    openings: openingsIn(joined(masonry, grown(blocks, HAIR)), outline),
    remarks: remarksOn(all.length - near.size, isEnclosed, pointsOf(walls), floor),
  };
}
