import type { ReachMap } from "../../../audit/overlays/reach.ts";
import type { Sweep } from "../../../audit/overlays/sweep.ts";
import { boxesMeet, boxOf } from "../../../geometry/box.ts";
import { tint } from "./palette.ts";
import type { Pen } from "./pen.ts";

/** Stripes, so that what is cut off is not told by colour alone. */
function hatching({ context, colours }: Pen): CanvasPattern {
  const tile = new OffscreenCanvas(8, 8).getContext("2d") as OffscreenCanvasRenderingContext2D;
  tile.fillStyle = tint(colours.fail, 16, colours.floor);
  tile.fillRect(0, 0, 8, 8);
  tile.strokeStyle = tint(colours.fail, 55, colours.floor);
  tile.stroke(new Path2D("M-2 2 2-2M0 8 8 0M6 10l4-4"));
  return context.createPattern(tile.canvas, "repeat") as CanvasPattern;
}

function paintSweep(pen: Pen, { edges, squares }: Sweep, width: number, paint: string | CanvasPattern): void {
  const { context, zoom } = pen;
  Object.assign(context, {
    fillStyle: paint,
    strokeStyle: paint,
    lineWidth: width * zoom,
    lineCap: "round",
    lineJoin: "bevel",
  });
  for (const square of squares) {
    if (!boxesMeet(square, pen.visible)) continue;
    const [x, y] = pen.pixel([square.minX, square.minY]);
    // Half a pixel all round hides the seams between squares.
    const side = (square.maxX - square.minX) * zoom + 1;
    context.fillRect(x - 0.5, y - 0.5, side, side);
  }
  for (const edge of edges) {
    if (!boxesMeet(boxOf(edge), pen.visible, width)) continue;
    context.beginPath();
    pen.trace(edge);
    context.stroke();
  }
}

export function paintReach(pen: Pen, { width, reached, cutOff, bars }: ReachMap): void {
  paintSweep(pen, cutOff, width, hatching(pen));
  paintSweep(pen, reached, width, tint(pen.colours.pass, 24, pen.colours.floor));
  pen.lines(bars, { stroke: pen.colours.review, width: 3 });
}
