import type { Box } from "../geometry/box.ts";
import { add, between, direction, distance, leftOf, type Point, rotate, step } from "../geometry/point.ts";
import type { Segment } from "../geometry/polygon.ts";
import type { Pen, Style } from "./pen.ts";
import { hasRoomFor, tag, tagBox } from "./text.ts";

/** Stroked paths in a square of 24. */
const ICONS = {
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  pin: "M8 4h8M9.5 4v6L6.5 15h11l-3-5V4M12 15v6",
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
  pen.stencil(ICONS[icon]).stroke();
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

/**
 * A dimension line with a tick at each end. Its figure sits on the line if there is room, and else beside it on a
 * leader. The figure is left out if other tags are in all of those places. Returns the pixels that it takes.
 */
export function dimension(pen: Pen, [from, to]: Segment, text: string, colour: string): Box | undefined {
  const along = direction(from, to);
  const tick = (end: Point): Point[] => [6, -6].map((pixels) => step(end, leftOf(along), pixels / pen.zoom));
  pen.lines([[from, to], tick(from), tick(to)], { stroke: colour, width: 1.5 });

  const { maxX, maxY } = tagBox(pen, text, [0, 0]);
  const length = distance(from, to) * pen.zoom;
  const fits = length > 2 * (maxX * Math.abs(along[0]) + maxY * Math.abs(along[1])) + 24;
  const [across, down] = [maxX + 12, maxY + 14 + (length * Math.abs(along[1])) / 2];
  const [above, below, right, left]: Point[] = [
    [0, -down],
    [0, down],
    [across, 0],
    [-across, 0],
  ];
  const beside = Math.abs(along[1]) > 0.9 ? [right, left, above, below] : [above, below];
  const middle = between(from, to);
  const offsets: Point[] = fits ? [[0, 0], ...beside] : beside;
  const offset = offsets.find((each) => hasRoomFor(pen, text, add(pen.pixel(middle), each)));
  if (!offset) return undefined;
  pen.line([middle, step(middle, offset, 1 / pen.zoom)], { stroke: colour });
  tag(pen, text, add(pen.pixel(middle), offset), colour);
  return pen.taken.at(-1);
}
