import { cornersOf } from "../commands/reshape.ts";
import { boxesMeet } from "../geometry/box.ts";
import { heading, type Point, step } from "../geometry/point.ts";
import { lookOf } from "./looks/looks.ts";
import type { Pen, Style } from "./pen.ts";
import type { Figure, Scene } from "./scene.ts";
import { badge } from "./symbols.ts";

/** Swings, turning circles and captions reach this far beyond a figure's box, in millimetres. */
export const OVERHANG = 3000;

/** The point of a figure that is furthest to its top right. */
function shoulderOf({ shapes }: Figure): Point {
  return shapes
    .flatMap(({ core, radius }) => core.map((point) => step(point, heading(-45), radius * 0.8)))
    .reduce((best, point) => (point[0] - point[1] > best[0] - best[1] ? point : best));
}

/** Paints those in view from the floor up, and then their lock marks. */
export function paintFigures(pen: Pen, figures: Figure[], scene: Scene): void {
  const seen = figures.filter(({ box }) => boxesMeet(box, pen.visible, OVERHANG)).sort((a, b) => a.level - b.level);
  for (const figure of seen) lookOf(figure.item).paint(pen, figure, scene);
  const pixels = Math.min(20, 900 * pen.zoom);
  if (pixels < 11) return;
  for (const figure of seen) if (figure.item.locked) badge(pen, "lock", shoulderOf(figure), pixels, pen.colours.ink);
}

/** Draws round a figure. An outline is drawn whole, not as the convex pieces that it is measured by. */
export function outlineFigure(pen: Pen, figure: Figure, style: Style): void {
  if (!boxesMeet(figure.box, pen.visible)) return;
  const corners = figure.item.type !== "wall" && cornersOf(figure.item);
  if (corners) pen.polygon(corners, style);
  else pen.shapes(figure.shapes, style);
}
