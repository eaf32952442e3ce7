import { isGround, OUTER_WALL } from "../../drawing/looks/look.ts";
import type { Figure, Scene } from "../../drawing/scene.ts";
import { type Box, boxOf, cornersOfBox } from "../../geometry/box.ts";
import { gap } from "../../geometry/gap.ts";
import type { Point } from "../../geometry/point.ts";
import { contains } from "../../geometry/polygon.ts";
import { clearance, type Shape, shape } from "../../geometry/shape.ts";
import { holds } from "./view.ts";

export const awayFrom = (shapes: Shape[], [x, y]: Point): number =>
  shapes.reduce((least, part) => Math.min(least, clearance(part, x, y)), Infinity);

const areaOf = ({ box }: Figure): number => (box.maxX - box.minX) * (box.maxY - box.minY);

/**
 * What a pointer at `at` means, give or take `reach` millimetres. The nearest wins, then the topmost, then the
 * smallest. Zones and raised areas come last, since everything else stands on them.
 */
export function figureAt(scene: Scene, at: Point, reach: number): Figure | undefined {
  return scene.index
    .near(boxOf([at]), reach)
    .map((figure) => ({ figure, away: Math.max(0, awayFrom(figure.shapes, at)) }))
    .filter(({ away }) => away <= reach)
    .sort(
      (a, b) =>
        Number(isGround(a.figure)) - Number(isGround(b.figure)) ||
        a.away - b.away ||
        b.figure.level - a.figure.level ||
        areaOf(a.figure) - areaOf(b.figure),
    )[0]?.figure;
}

/** The side of the room whose wall is under a pointer. */
export function sideAt(scene: Scene, at: Point, reach: number): Shape | undefined {
  const within = contains(scene.plan.room.outline, at) ? reach : reach + OUTER_WALL;
  return scene.sides.near(boxOf([at]), within).find((side) => awayFrom([side], at) <= within);
}

/** What a marquee takes: all that it touches, but zones and raised areas only when it holds them whole. */
export function figuresInBox(scene: Scene, box: Box): Figure[] {
  const marquee = shape(cornersOfBox(box));
  const touches = ({ shapes }: Figure): boolean => shapes.some((part) => gap(marquee, part).width <= 0);
  return scene.index.near(box).filter((figure) => holds(box, figure.box) || (!isGround(figure) && touches(figure)));
}
