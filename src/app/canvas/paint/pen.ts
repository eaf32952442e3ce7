import type { Palette } from "../../../drawing/palette.ts";
import { Pen as AnyPen, type Stencil } from "../../../drawing/pen.ts";
import { remembered } from "../../../plan/remembered.ts";
import { tint } from "./palette.ts";

/** Measuring is most of the cost of a label. A palette is read afresh when a font arrives, which forgets these. */
const widths = new WeakMap<Palette, Map<string, number>>();
const MOST_WIDTHS = 10_000;

/** The pen of the screen, whose surface is a whole canvas. */
export class Pen extends AnyPen {
  declare readonly context: CanvasRenderingContext2D;

  override measure(text: string, font: string): number {
    const known = remembered(widths, this.colours, () => new Map<string, number>());
    if (known.size > MOST_WIDTHS) known.clear();
    return remembered(known, `${font} ${text}`, () => super.measure(text, font));
  }

  stencil(data: string): Stencil {
    const path = new Path2D(data);
    return { fill: () => this.context.fill(path), stroke: () => this.context.stroke(path) };
  }

  tint(colour: string, percent: number): string {
    return tint(colour, percent, this.colours.floor);
  }
}
