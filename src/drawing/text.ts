import { type Box, boxesMeet, boxOf } from "../geometry/box.ts";
import { add, heading, type Point, subtract, wrapDegrees } from "../geometry/point.ts";
import type { Pen } from "./pen.ts";

/** In pixels. Text that would be smaller is left out. */
const SMALLEST = 8;
const LARGEST = 16;
export const LINE_HEIGHT = 1.2;

const fontOf = (size: number): string => `550 ${size}px "Inter Variable", system-ui, sans-serif`;

interface Lettering {
  size: number;
  colour: string;
  /** Degrees clockwise. Text is never upside down. */
  turn?: number;
}

/** Centres lines of text on a pixel. */
export function write({ context }: Pen, lines: string[], [x, y]: Point, { size, colour, turn = 0 }: Lettering): void {
  if (size < SMALLEST) return;
  const readable = (wrapDegrees(turn + 90) % 180) - 90;
  if (readable !== 0) {
    context.save();
    context.translate(x, y);
    context.rotate((readable * Math.PI) / 180);
    context.translate(-x, -y);
  }
  context.font = fontOf(size);
  context.fillStyle = colour;
  context.textAlign = "center";
  context.textBaseline = "middle";
  for (const [i, line] of lines.entries()) {
    context.fillText(line, x, y + (i - (lines.length - 1) / 2) * size * LINE_HEIGHT + size * 0.06);
  }
  if (readable !== 0) context.restore();
}

/** How wide a line is, as a multiple of its size. */
export const widthOf = (pen: Pen, line: string): number => pen.measure(line, fontOf(LARGEST)) / LARGEST;

/** Broken at the space nearest to its middle. */
export function inTwoLines(text: string): string[] {
  const middle = text.length / 2;
  const [before, after] = [text.lastIndexOf(" ", middle), text.indexOf(" ", middle)];
  const at = after < 0 || (before >= 0 && middle - before < after - middle) ? before : after;
  return at < 0 ? [text] : [text.slice(0, at), text.slice(at + 1)];
}

/** The rectangle that a label must stay inside, in millimetres. */
export interface LabelRoom {
  at: Point;
  width: number;
  depth: number;
  rotation?: number;
}

/** Writes a label upright if it fits so, else along the length of its room, else not at all. */
export function label(pen: Pen, text: string, room: LabelRoom, colour = pen.colours.ink): boolean {
  const { at, rotation = 0 } = room;
  const [width, depth] = [room.width * pen.zoom * 0.92, room.depth * pen.zoom * 0.92];
  if (Math.min(width, depth) < SMALLEST || text.length > Math.max(width, depth)) return false;
  const wanted = Math.min(LARGEST, Math.max(11, 300 * pen.zoom));
  const wrappings = [[text], inTwoLines(text)].map((lines) => ({
    lines,
    across: Math.max(...lines.map((line) => widthOf(pen, line))),
    down: lines.length * LINE_HEIGHT - 0.2,
  }));
  const options = [0, width >= depth ? rotation : rotation + 90].flatMap((turn) => {
    const [cos, sin] = heading(rotation - turn).map(Math.abs);
    return wrappings.map(({ lines, across, down }) => {
      const fits = Math.min(width / (across * cos + down * sin), depth / (across * sin + down * cos));
      return { lines, turn, size: Math.floor(Math.min(wanted, fits)) };
    });
  });
  const best = options.find(({ size }) => size >= wanted * 0.8) ?? options.sort((a, b) => b.size - a.size)[0];
  write(pen, best.lines, pen.pixel(at), { ...best, colour });
  return best.size >= SMALLEST;
}

const TAG = { size: 12, height: 20, padding: 7 };

/** The plate that would hold some text, centred on a pixel. */
export function tagBox(pen: Pen, text: string, pixel: Point): Box {
  const extent: Point = [(widthOf(pen, text) * TAG.size) / 2 + TAG.padding, TAG.height / 2];
  return boxOf([subtract(pixel, extent), add(pixel, extent)]);
}

export function hasRoomFor(pen: Pen, text: string, pixel: Point): boolean {
  const box = tagBox(pen, text, pixel);
  return !pen.taken.some((other) => boxesMeet(box, other, 2));
}

/** Text on a coloured plate, centred on a pixel. */
export function tag(pen: Pen, text: string, pixel: Point, colour: string): void {
  const box = tagBox(pen, text, pixel);
  pen.taken.push(box);
  pen.context.beginPath();
  pen.context.roundRect(box.minX, box.minY, box.maxX - box.minX, TAG.height, 5);
  pen.ink({ fill: colour });
  write(pen, [text], pixel, { size: TAG.size, colour: pen.colours.surface });
}
