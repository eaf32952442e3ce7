import type { Seat } from "../../../plan/items/kind.ts";
import { tint } from "../paint/palette.ts";
import type { Pen } from "../paint/pen.ts";

/** How many pixels across a chair must be to be drawn at all, and to be drawn with its back. */
const PLAIN = 3.5;
export const DETAILED = 10;

export const showsChairs = (pen: Pen, size: number): boolean => size * pen.zoom >= PLAIN;

/** Chairs `width` by `depth` millimetres: as plain squares when small, and with a seat and a back when there is room. */
export function paintSeats(pen: Pen, seats: Seat[], width: number, depth: number): void {
  const { context, colours } = pen;
  const [across, deep] = [width * pen.zoom, depth * pen.zoom];
  if (Math.max(across, deep) < DETAILED) {
    const size = Math.min(across, deep) * 0.75;
    context.fillStyle = tint(colours["ink-soft"], 55, colours.floor);
    for (const { at } of seats) {
      const [x, y] = pen.pixel(at);
      context.fillRect(x - size / 2, y - size / 2, size, size);
    }
    return;
  }
  const chair = new Path2D();
  chair.roundRect(
    -across / 2,
    -deep / 2,
    across,
    deep,
    [0.16, 0.16, 0.36, 0.36].map((share) => share * deep),
  );
  chair.moveTo(-across * 0.47, deep * 0.24);
  chair.quadraticCurveTo(0, deep * 0.36, across * 0.47, deep * 0.24);
  context.fillStyle = colours.floor;
  context.strokeStyle = colours["ink-soft"];
  context.lineWidth = 0.8;
  for (const { at, facing } of seats) {
    const [x, y] = pen.pixel(at);
    if (x < -across || y < -across || x > pen.view.width + across || y > pen.view.height + across) continue;
    context.save();
    context.transform(-facing[1], facing[0], -facing[0], -facing[1], x, y);
    context.fill(chair);
    context.stroke(chair);
    context.restore();
  }
}
