import { Pen, type Stencil } from "../../../drawing/pen.ts";
import type { Box } from "../../../geometry/box.ts";
import type { Point } from "../../../geometry/point.ts";
import { channelsOf, INKS, type Mark, stepsRound } from "../page.ts";
import { MM } from "../sizes.ts";
import type { Typesetter } from "../type/typesetter.ts";
import { PaperSurface, stepsOf } from "./surface.ts";

/** A pixel of the screen on paper, in points. Paper holds finer lines and smaller lettering. */
export const PIXEL = 0.58;

/** Draws a plan in a box on a page, at a scale of 1 to `ratio`, with `centre` in its middle. */
export class PaperPen extends Pen {
  declare readonly context: PaperSurface;
  private readonly box: Box;

  constructor(type: Typesetter, box: Box, centre: Point, ratio: number) {
    const [width, height] = [(box.maxX - box.minX) / PIXEL, (box.maxY - box.minY) / PIXEL];
    super(
      new PaperSurface(type, [box.minX, box.minY], PIXEL),
      { centre, zoom: MM / ratio / PIXEL, width, height },
      INKS,
    );
    this.box = box;
  }

  /** All that has been drawn, cut off at the edges of the box. */
  get drawn(): Mark {
    return { kind: "clip", steps: stepsRound(this.box), marks: this.context.marks };
  }

  stencil(data: string): Stencil {
    const steps = stepsOf(data);
    const paint = (how: "fill" | "stroke") => (): void => {
      this.context.beginPath();
      this.context.follow(steps);
      this.context[how]();
    };
    return { fill: paint("fill"), stroke: paint("stroke") };
  }

  tint(colour: string, percent: number): string {
    const mixed = channelsOf(colour).map((channel) => Math.round(255 - ((255 - channel) * percent) / 100));
    return `#${mixed.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
  }
}
