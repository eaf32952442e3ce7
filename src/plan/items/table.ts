import { z } from "zod";
import { heading, leftOf, type Point, rotate, scale, step } from "../../geometry/point.ts";
import { clockwise } from "../../geometry/polygon.ts";
import { disc, placed, rectangleCorners, type Shape, shape } from "../../geometry/shape.ts";
import { common, flag, MAX, pose, size } from "../fields.ts";
import type { ItemKind, Seat } from "./kind.ts";

/** Clockwise, as the table stands before it is turned. Top and bottom run along its `width`. */
export const SIDES = ["top", "right", "bottom", "left"] as const;
export type Side = (typeof SIDES)[number];

const fields = {
  ...common,
  ...pose,
  type: z.literal("table"),
  width: size,
  seats: z.int().min(0).max(MAX.seats).optional(),
  number: z.int().min(1).max(999_999).optional(),
  accessible: flag,
  /** Seats with the chair taken away, kept for a wheelchair. */
  wheelchairSeats: z.array(z.int().min(1).max(MAX.seats)).max(MAX.seats).optional(),
  /** Fixed to the floor. */
  fixed: flag,
};

export const tableSchema = z.discriminatedUnion("shape", [
  z.strictObject({
    ...fields,
    shape: z.literal("round"),
    /** Cabaret: the seats fill only this many degrees, leaving the top open. The whole ring still counts as occupied. */
    arc: z.number().min(90).max(330).optional(),
  }),
  z.strictObject({
    ...fields,
    shape: z.literal("rect"),
    depth: size,
    sides: z.array(z.enum(SIDES)).min(1).max(4).optional(),
  }),
]);
export type Table = z.infer<typeof tableSchema>;
type RoundTable = Extract<Table, { shape: "round" }>;
type RectTable = Extract<Table, { shape: "rect" }>;

const normalOf = (side: Side): Point => heading(90 * SIDES.indexOf(side) - 90);
const runsAlongWidth = (side: Side): boolean => side === "top" || side === "bottom";

export function seatedSides(item: RectTable): Side[] {
  return item.seats ? SIDES.filter((side) => item.sides?.includes(side) ?? runsAlongWidth(side)) : [];
}

/** The top with a band along each seated side. Where two bands meet, the corner between them is cut straight. */
function rectFootprint(item: RectTable, chairDepth: number): Shape {
  const seated = seatedSides(item);
  const corners = rectangleCorners(item.width, item.depth).flatMap((corner, i) => {
    const bands = [SIDES[(i + 3) % 4], SIDES[i]].filter((side) => seated.includes(side));
    return bands.length === 0 ? [corner] : bands.map((side) => step(corner, normalOf(side), chairDepth));
  });
  return shape(clockwise(corners).map((corner) => placed(item, corner)));
}

/** Each seat goes to the side that would then have the most elbow room. */
function rectSeats(item: RectTable, chairDepth: number): Seat[] {
  const sides = seatedSides(item).map((side) => {
    const [length, across] = runsAlongWidth(side) ? [item.width, item.depth] : [item.depth, item.width];
    return { normal: normalOf(side), length, across, count: 0 };
  });
  for (let seat = 0; seat < (item.seats ?? 0); seat++) {
    sides.reduce((a, b) => (b.length / (b.count + 1) > a.length / (a.count + 1) ? b : a)).count++;
  }
  return sides.flatMap(({ normal, length, across, count }) =>
    Array.from({ length: count }, (_, i) => {
      const middle = scale(normal, (across + chairDepth) / 2);
      const at = step(middle, leftOf(normal), length * (0.5 - (i + 0.5) / count));
      return { at: placed(item, at), facing: rotate(scale(normal, -1), item.rotation ?? 0) };
    }),
  );
}

function roundSeats({ x, y, width, rotation = 0, seats = 0, arc }: RoundTable, chairDepth: number): Seat[] {
  return Array.from({ length: seats }, (_, i) => {
    const outward = heading(arc ? rotation + 90 + arc * ((i + 0.5) / seats - 0.5) : rotation - 90 + (360 * i) / seats);
    return { at: step([x, y], outward, (width + chairDepth) / 2), facing: scale(outward, -1) };
  });
}

export const table: ItemKind<Table> = {
  noun: () => "Table",
  presence: () => "furniture",
  footprint: (item, chairDepth) => [
    item.shape === "rect"
      ? rectFootprint(item, chairDepth)
      : disc([item.x, item.y], item.width + (item.seats ? 2 * chairDepth : 0)),
  ],
  seatCount: ({ seats = 0 }) => seats,
  seats: (item, chairDepth) => (item.shape === "rect" ? rectSeats(item, chairDepth) : roundSeats(item, chairDepth)),
  approach: (item) =>
    item.shape === "rect" && item.seats
      ? seatedSides(item).map((side) => rotate(normalOf(side), item.rotation ?? 0))
      : "all",
  movable: ({ fixed }) => !fixed,
};
