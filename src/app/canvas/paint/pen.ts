import { Pen as AnyPen, type Stencil } from "../../../drawing/pen.ts";
import { tint } from "./palette.ts";

/** The pen of the screen, whose surface is a whole canvas. */
export class Pen extends AnyPen {
  declare readonly context: CanvasRenderingContext2D;

  stencil(data: string): Stencil {
    const path = new Path2D(data);
    return { fill: () => this.context.fill(path), stroke: () => this.context.stroke(path) };
  }

  tint(colour: string, percent: number): string {
    return tint(colour, percent, this.colours.floor);
  }
}
