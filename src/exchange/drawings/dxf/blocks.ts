import { distance, heading, type Point } from "../../../geometry/point.ts";
import { InputError, quoted } from "../../../plan/input-error.ts";
import { DRAWING_MAX, type Stroke } from "../drawing.ts";
import { type Entity, facingOf, isTilted, pointIn, STROKES } from "./entities.ts";
import { nameIn, numberIn } from "./records.ts";
import { type Block, type Sections, tooLarge } from "./sections.ts";

/** From a block's frame to its parent's: where the origin goes, and where one step along x and along y does. */
export interface Transform {
  origin: Point;
  x: Point;
  y: Point;
}

const turned = ({ x, y }: Transform, [a, b]: Point): Point => [x[0] * a + y[0] * b, x[1] * a + y[1] * b];

export function transformed(transform: Transform, point: Point): Point {
  const [x, y] = turned(transform, point);
  return [transform.origin[0] + x, transform.origin[1] + y];
}

export const within = (outer: Transform, inner: Transform): Transform => ({
  origin: transformed(outer, inner.origin),
  x: turned(outer, inner.x),
  y: turned(outer, inner.y),
});

/** What an entity comes to. */
export type Piece = { layer: string } & (
  | { strokes: Stroke[] }
  | { inner: Contents; placings(): Transform[] }
  | { type: string; reason: string }
);

/** A block's pieces, with the totals that placing it once comes to. */
export interface Contents {
  pieces: Piece[];
  entities: number;
  points: number;
  depth: number;
}

/** An insert may repeat its block in columns and rows. */
const repeatsOf = (insert: Entity): number[] => [70, 71].map((code) => Math.max(1, Math.floor(numberIn(insert, code))));

function placingsOf(insert: Entity, { base }: Block): Transform[] {
  const [columns, rows] = repeatsOf(insert);
  const [cos, sin] = heading(numberIn(insert, 50));
  const [facing, [x, y]] = [facingOf(insert), pointIn(insert)];
  const frame: Transform = { origin: [facing * x, y], x: [facing * cos, sin], y: [facing * -sin, cos] };
  const [wide, tall] = [numberIn(insert, 41, 1), numberIn(insert, 42, 1)];
  const [across, up] = [numberIn(insert, 44), numberIn(insert, 45)];
  return Array.from({ length: columns * rows }, (_, i) => {
    const origin: Point = [(i % columns) * across - wide * base[0], Math.floor(i / columns) * up - tall * base[1]];
    return within(frame, { origin, x: [wide, 0], y: [0, tall] });
  });
}

const ANNOTATION = /TEXT|DIMENSION|LEADER|^ATT|TOLERANCE|TABLE/;

function reasonToSkip(entity: Entity): string | undefined {
  if (numberIn(entity, 67) === 1) return "on a printing sheet";
  if (ANNOTATION.test(entity.type)) return "text or a dimension";
  if (entity.type !== "INSERT" && !STROKES.has(entity.type)) return "not a line or a curve";
  if (numberIn(entity, 60) === 1) return "invisible";
  return isTilted(entity) ? "not flat on the floor" : undefined;
}

const isDrawn = ({ points }: Stroke): boolean =>
  points.every(([x, y]) => Number.isFinite(x + y)) && points.some((point) => distance(point, points[0]) > 0);

/** A polyline's every corner may bulge into 144 points, so it is sized up before it is drawn. */
const MOST_CORNER_TAGS = 200_000;

/**
 * Reads each block that the model uses, once, and adds up what placing them all would come to. So a file whose blocks
 * multiply past the limits is refused before any is placed.
 */
export function contentsOf({ model, blocks }: Sections): Contents {
  const known = new Map<Block, Contents>();
  const open = new Set<Block>();
  const tooDeep = (): InputError => new InputError(`The drawing's blocks nest over ${DRAWING_MAX.depth} deep.`);

  function pieceOf(entity: Entity, totals: Contents): Piece {
    const [type, layer] = [entity.type, nameIn(entity, 8) || "0"];
    const reason = reasonToSkip(entity);
    if (reason) return { layer, type, reason };
    if (type !== "INSERT") {
      if (entity.tags.length + entity.vertices.length > MOST_CORNER_TAGS) return { layer, type, reason: "too long" };
      const strokes = STROKES.get(type)?.(entity).filter(isDrawn) ?? [];
      for (const { points } of strokes) totals.points += points.length;
      return strokes.length > 0 ? { layer, strokes } : { layer, type, reason: "no line to follow" };
    }
    const block = blocks.get(nameIn(entity, 2)?.toUpperCase() ?? "");
    if (!block?.entities.length) return { layer, type, reason: "its block is empty or in another file" };
    const inner = known.get(block) ?? read(block);
    const [columns, rows] = repeatsOf(entity);
    totals.entities += columns * rows * inner.entities;
    totals.points += columns * rows * inner.points;
    totals.depth = Math.max(totals.depth, inner.depth + 1);
    let placings: Transform[] | undefined;
    return { layer, inner, placings: () => (placings ??= placingsOf(entity, block)) };
  }

  function read(block: Block): Contents {
    if (open.has(block)) throw new InputError(`The drawing is damaged: block ${quoted(block.name)} contains itself.`);
    if (open.size > DRAWING_MAX.depth) throw tooDeep();
    open.add(block);
    const contents: Contents = { pieces: [], entities: block.entities.length, points: 0, depth: 0 };
    for (const entity of block.entities) {
      contents.pieces.push(pieceOf(entity, contents));
      if (contents.entities > DRAWING_MAX.entities) throw tooLarge(DRAWING_MAX.entities, "entities");
      if (contents.points > DRAWING_MAX.points) throw tooLarge(DRAWING_MAX.points, "points");
      if (contents.depth > DRAWING_MAX.depth) throw tooDeep();
    }
    open.delete(block);
    known.set(block, contents);
    return contents;
  }

  return read(model);
}
