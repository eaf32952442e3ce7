import { placed } from "../../geometry/shape.ts";
import { blockSize, type Chairs } from "../../plan/items/chairs.ts";
import { label } from "../text.ts";
import type { Look } from "./look.ts";
import { paintSeats, showsChairs } from "./seats.ts";

export const chairs: Look<Chairs> = {
  level: () => "furniture",
  turns: true,
  stretch: () => "both",
  paint(pen, { item, shapes, seats }): void {
    if (showsChairs(pen, item.seatWidth)) paintSeats(pen, seats(), item.seatWidth * 0.9, item.seatDepth * 0.92);
    else pen.shapes(shapes, { fill: pen.colours["ink-soft"], opacity: 0.3 });
    if (!item.label) return;
    const [width, depth] = blockSize(item);
    const room = { at: placed(item, [0, depth / 2 + 220]), width: Math.max(width, 1500), depth: 400 };
    label(pen, item.label, { ...room, rotation: item.rotation }, pen.colours["ink-soft"]);
  },
};
