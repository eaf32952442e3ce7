import type { Style } from "../../../drawing/pen.ts";
import { inTwoLines, LINE_HEIGHT, widthOf, write } from "../../../drawing/text.ts";
import type { Point } from "../../../geometry/point.ts";
import type { Pen } from "../../canvas/paint/pen.ts";

/** In pixels. With less than this from one seat to the next, names do not fit. */
const LEAST_PITCH = 44;
const [SMALLEST, LARGEST, WIDEST] = [9, 13, 112];

/** The card that a name is written on, in pixels. */
export interface Card {
  width: number;
  height: number;
  size: number;
}

/** The largest card that keeps clear of its neighbours, with seats `pitch` pixels apart in any direction. */
export function cardFor(pitch: number): Card | undefined {
  if (pitch < LEAST_PITCH) return undefined;
  const size = Math.min(LARGEST, Math.max(SMALLEST, Math.floor(pitch / 6.2)));
  return { width: Math.min(WIDEST, pitch * 0.87), height: 2 * size * LINE_HEIGHT + 4, size };
}

/** `room` is a multiple of the text's size. */
function shortened(pen: Pen, line: string, room: number): string {
  const width = widthOf(pen, line);
  if (width <= room) return line;
  const letters = [...line];
  return `${letters.slice(0, Math.max(1, Math.floor((letters.length * (room - 1)) / width))).join("")}…`;
}

export function paintCard(pen: Pen, at: Point, { width, height }: Card, style: Style, margin = 0): void {
  const [x, y] = pen.pixel(at);
  pen.context.beginPath();
  pen.context.roundRect(
    x - width / 2 - margin,
    y - height / 2 - margin,
    width + 2 * margin,
    height + 2 * margin,
    4 + margin,
  );
  pen.ink(style);
}

/** A long name is set smaller, and cut short only when that is not enough. */
export function writeName(pen: Pen, at: Point, { width, size }: Card, name: string, colour = pen.colours.ink): void {
  const room = width - 3;
  const whole = inTwoLines(name);
  const fitting = Math.floor(room / Math.max(...whole.map((line) => widthOf(pen, line))));
  const used = Math.max(SMALLEST - 1, Math.min(size, fitting));
  const lines = fitting >= used ? whole : whole.map((line) => shortened(pen, line, room / used));
  write(pen, lines, pen.pixel(at), { size: used, colour });
}
