import type { Seat } from "../../plan/items/kind.ts";
import type { Pen } from "../pen.ts";

/** How many pixels across a chair must be to be drawn at all, and to be drawn with its back. */
const PLAIN = 3.5;
export const DETAILED = 10;

export const showsChairs = (pen: Pen, size: number): boolean => size * pen.zoom >= PLAIN;

/** A seat, rounder at the back than at the front, and the line of its back. The sitter faces up. */
function chairPath(across: number, deep: number): string {
  const [x, y] = [across / 2, deep / 2];
  const [front, back] = [0.16, 0.36].map((share) => Math.min(share * deep, x));
  const corner = (radius: number, toX: number, toY: number): string => `A${radius} ${radius} 0 0 1 ${toX} ${toY}`;
  return (
    `M${front - x} ${-y}H${x - front}${corner(front, x, front - y)}V${y - back}${corner(back, x - back, y)}` +
    `H${back - x}${corner(back, -x, y - back)}V${front - y}${corner(front, front - x, -y)}Z` +
    `M${-across * 0.47} ${deep * 0.24}Q0 ${deep * 0.36} ${across * 0.47} ${deep * 0.24}`
  );
}

/** Chairs `width` by `depth` millimetres: as plain squares when small, and with a seat and a back when there is room. */
export function paintSeats(pen: Pen, seats: Seat[], width: number, depth: number): void {
  const { context, colours } = pen;
  const [across, deep] = [width * pen.zoom, depth * pen.zoom];
  if (Math.max(across, deep) < DETAILED) {
    const size = Math.min(across, deep) * 0.75;
    context.fillStyle = pen.tint(colours["ink-soft"], 55);
    for (const { at } of seats) {
      const [x, y] = pen.pixel(at);
      context.fillRect(x - size / 2, y - size / 2, size, size);
    }
    return;
  }
  const chair = pen.stencil(chairPath(across, deep));
  context.fillStyle = colours.floor;
  context.strokeStyle = colours["ink-soft"];
  context.lineWidth = 0.8;
  for (const { at, facing } of seats) {
    const [x, y] = pen.pixel(at);
    if (x < -across || y < -across || x > pen.view.width + across || y > pen.view.height + across) continue;
    context.save();
    context.transform(-facing[1], facing[0], -facing[0], -facing[1], x, y);
    chair.fill();
    chair.stroke();
    context.restore();
  }
}
