import type { Figure, Scene } from "../../../drawing/scene.ts";
import { type Box, boxAround, boxesMeet } from "../../../geometry/box.ts";
import { type Gap, gap, tapeEnds } from "../../../geometry/gap.ts";
import { add, degreesOf, type Point } from "../../../geometry/point.ts";
import { type Shape, shape } from "../../../geometry/shape.ts";
import { presenceOf } from "../../../plan/item.ts";
import type { Tape } from "./gesture.ts";

/** Neighbours further away than this, in millimetres, are not measured to. */
const IN_SIGHT = 3000;

export const isSolid = ({ item }: Figure): boolean => presenceOf(item) !== "marking";

export const shifted = ({ core, radius }: Shape, by: Point): Shape =>
  shape(
    core.map((point) => add(point, by)),
    radius,
  );

/** The sides of the room, and the pieces of whatever takes up floor, within `margin` of a box. */
export function obstaclesNear(scene: Scene, box: Box, margin: number, except?: Set<string>): Shape[] {
  const figures = scene.index.near(box, margin).filter((figure) => isSolid(figure) && !except?.has(figure.item.id));
  const pieces = figures.flatMap(({ shapes }) => shapes).filter((piece) => boxesMeet(piece.box, box, margin));
  return [...scene.sides.near(box, margin), ...pieces];
}

/** The widths that things snap apart by, and what each is for. */
export const clearancesOf = ({ limits }: Scene): Map<number, string> =>
  new Map([
    [limits["main-aisle"] ?? limits["aisle-width"] ?? 0, "aisle"],
    [limits["route-width"], "wheelchair"],
  ]);

/** The distance from some shapes to the nearest obstacle on each of their four sides, tightest first. None runs through anything. */
export function tapesRound(scene: Scene, shapes: Shape[], except?: Set<string>): Tape[] {
  const nearest = new Map<number, { own: Shape; other: Shape; found: Gap }>();
  const obstacles = obstaclesNear(scene, boxAround(shapes.map(({ box }) => box)), IN_SIGHT, except);
  for (const other of obstacles) {
    for (const own of shapes) {
      const found = gap(own, other);
      const side = Math.round(degreesOf(found.apart) / 90) % 4;
      if (found.width < (nearest.get(side)?.found.width ?? IN_SIGHT)) nearest.set(side, { own, other, found });
    }
  }
  const clearances = [...clearancesOf(scene)];
  return [...nearest.values()]
    .filter(({ found }) => Math.abs(found.width) >= 1)
    .sort((a, b) => a.found.width - b.found.width)
    .map(({ own, other, found }) => ({
      span: tapeEnds(own, other, found),
      length: found.width,
      note: clearances.find(([width]) => Math.abs(width - found.width) < 0.3)?.[1],
    }))
    .filter(({ span, length }) => length < 0 || obstacles.every((other) => gap(shape(span), other).width > -1));
}
