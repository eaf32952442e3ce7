import type { Units } from "../../../geometry/length.ts";
import type { Point } from "../../../geometry/point.ts";
import { gridSpacing, spacingOver } from "../grid.ts";
import { outerWallAt } from "../looks/look.ts";
import type { Pen } from "./pen.ts";

function paintLines(pen: Pen, spacing: number): void {
  const { context, visible, view } = pen;
  for (let x = Math.ceil(visible.minX / spacing) * spacing; x < visible.maxX; x += spacing) {
    context.fillRect(Math.round(pen.pixel([x, 0])[0]), 0, 1, view.height);
  }
  for (let y = Math.ceil(visible.minY / spacing) * spacing; y < visible.maxY; y += spacing) {
    context.fillRect(0, Math.round(pen.pixel([0, y])[1]), view.width, 1);
  }
}

export function paintGrid(pen: Pen, units: Units): void {
  const fine = gridSpacing(pen.zoom, units);
  pen.context.fillStyle = pen.colours.grid;
  pen.faded(0.45, () => paintLines(pen, fine));
  paintLines(pen, spacingOver(fine * 1.5, units));
}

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
