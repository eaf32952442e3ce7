import type { Point } from "../../../geometry/point.ts";
import { remembered } from "../../../plan/remembered.ts";
import type { Pen } from "../../canvas/paint/pen.ts";
import type { Mark } from "../colouring.ts";

/** Each mark at each size, in the screen's own pixels, of which there are a few dozen at most. */
const pictures = new Map<Mark, Map<number, HTMLCanvasElement>>();

/** A mark's path is 20 across, and its picture leaves room for a stroke. */
const FRAME = 24;

function pictureOf({ path, colour, hollow }: Mark, size: number): HTMLCanvasElement {
  const picture = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const context = picture.getContext("2d") as CanvasRenderingContext2D;
  context.setTransform(size / FRAME, 0, 0, size / FRAME, size / 2, size / 2);
  Object.assign(context, { fillStyle: colour, strokeStyle: colour, lineWidth: 3 });
  context[hollow ? "stroke" : "fill"](new Path2D(path));
  return picture;
}

/** Copies a mark `pixels` across on to whole pixels, which for thousands of seats is far quicker than filling paths. */
export function stamp(pen: Pen, mark: Mark, at: Point, pixels: number): void {
  const ratio = devicePixelRatio;
  const size = Math.round((pixels * ratio * FRAME) / 20);
  const sizes = remembered(pictures, mark, () => new Map<number, HTMLCanvasElement>());
  const picture = remembered(sizes, size, () => pictureOf(mark, size));
  const [x, y] = pen.pixel(at).map((middle) => Math.round(middle * ratio - size / 2) / ratio);
  pen.context.drawImage(picture, x, y, size / ratio, size / ratio);
}
