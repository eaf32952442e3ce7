import type { Point } from "../geometry/point.ts";
import { outerWallAt } from "./looks/look.ts";
import type { Pen } from "./pen.ts";

/** The outline is the wall's inner face, so all of its weight lies outside. */
export function paintOuterWall(pen: Pen, outline: Point[], colour = pen.colours.wall): void {
  const { context, view } = pen;
  context.save();
  context.beginPath();
  context.rect(0, 0, view.width, view.height);
  pen.trace(outline);
  context.clip("evenodd");
  context.beginPath();
  pen.trace(outline);
  context.closePath();
  context.strokeStyle = colour;
  context.lineWidth = 2 * outerWallAt(pen.zoom) * pen.zoom;
  context.lineJoin = "miter";
  context.miterLimit = 3;
  context.stroke();
  context.restore();
}
