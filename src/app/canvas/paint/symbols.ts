import type { Box } from "../../../geometry/box.ts";
import { between, direction, distance, dot, leftOf, type Point, rotate, step } from "../../../geometry/point.ts";
import type { Segment } from "../../../geometry/polygon.ts";
import type { Pen, Style } from "./pen.ts";
import { tag, tagExtent } from "./text.ts";

/** Stroked paths in a square of 24. */
const ICONS = {
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  wheelchair: "M10 2.6a1.2 1.2 0 1 0 .01 0M10 8v6h6l2.5 5.5H20.5M10 10.5h5M6.8 11.2a5.2 5.2 0 1 0 7.6 6.2",
};

/** A round badge with an icon, `pixels` across. */
export function badge(pen: Pen, icon: keyof typeof ICONS, at: Point, pixels: number, colour: string): void {
  const { context } = pen;
  pen.dot(at, pixels / 2, { fill: colour, stroke: pen.colours.floor });
  if (pixels < 11) return;
  const unit = pixels / 34;
  context.save();
  context.translate(...pen.pixel(at));
  context.scale(unit, unit);
  context.translate(-12, -12);
  context.strokeStyle = pen.colours.floor;
  context.lineWidth = 2.4;
  context.lineCap = "round";
  context.lineJoin = "round";
  context.stroke(new Path2D(ICONS[icon]));
  context.restore();
}

/** The two strokes of an arrow's head, whose tip is at `tip`. */
export const arrowHead = (tip: Point, towards: Point, length: number): Point[] => [
  step(tip, rotate(towards, 150), length),
  tip,
  step(tip, rotate(towards, -150), length),
];

export function arrow(pen: Pen, [from, to]: Segment, style: Style): void {
  const head = Math.min(8 / pen.zoom, distance(from, to) / 2);
  pen.lines([[from, to], arrowHead(to, direction(from, to), head)], { ...style, round: true });
}

/** A dimension line with a tick at each end. Its figure sits on the line if there is room, and else beside it. */
export function dimension(pen: Pen, [from, to]: Segment, text: string, colour: string, taken?: Box[]): void {
  const along = direction(from, to);
  const left = leftOf(along);
  const aside = left[1] > 0 || (left[1] === 0 && left[0] < 0) ? rotate(left, 180) : left;
  const tick = (end: Point): Point[] => [step(end, aside, 6 / pen.zoom), step(end, aside, -6 / pen.zoom)];
  pen.lines([[from, to], tick(from), tick(to)], { stroke: colour, width: 1.5 });
  const extent = tagExtent(pen, text);
  const reachAlong = ([x, y]: Point): number => dot(extent, [Math.abs(x), Math.abs(y)]);
  const fits = distance(from, to) * pen.zoom > 2 * reachAlong(along) + 24;
  tag(pen, text, step(pen.pixel(between(from, to)), aside, fits ? 0 : reachAlong(aside) + 9), colour, taken);
}
