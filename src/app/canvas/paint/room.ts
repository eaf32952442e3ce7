import type { Units } from "../../../geometry/length.ts";
import { gridSpacing, spacingOver } from "../grid.ts";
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
