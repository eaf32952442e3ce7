import { z } from "zod";
import { heading } from "../../geometry/point.ts";
import { placed, rectangle } from "../../geometry/shape.ts";
import { common, flag, MAX, pose, size } from "../fields.ts";
import type { ItemKind, Seat } from "./kind.ts";

/** A block of chairs in rows, facing up before it is turned. One row of one is a single chair. */
export const chairsSchema = z.strictObject({
  ...common,
  ...pose,
  type: z.literal("chairs"),
  rows: z.int().min(1).max(MAX.seats),
  perRow: z.int().min(1).max(MAX.seats),
  seatWidth: size.max(2000),
  seatDepth: size.max(2000),
  /** Clear floor between one row and the next, not their pitch. */
  rowGap: z.number().min(0).max(5000),
  /** Fixed to the floor. */
  fixed: flag,
});
export type Chairs = z.infer<typeof chairsSchema>;

export const blockSize = ({ rows, perRow, seatWidth, seatDepth, rowGap }: Chairs): [width: number, depth: number] => [
  perRow * seatWidth,
  rows * seatDepth + (rows - 1) * rowGap,
];

export const chairs: ItemKind<Chairs> = {
  noun: ({ rows, perRow }) => (rows * perRow === 1 ? "Chair" : "Chairs"),
  presence: () => "furniture",
  footprint: (item) => [rectangle(item, ...blockSize(item))],
  seatCount: ({ rows, perRow }) => rows * perRow,
  seats(item): Seat[] {
    const [width, depth] = blockSize(item);
    const facing = heading((item.rotation ?? 0) - 90);
    return Array.from({ length: item.rows * item.perRow }, (_, i) => {
      const x = ((i % item.perRow) + 0.5) * item.seatWidth;
      const y = Math.floor(i / item.perRow) * (item.seatDepth + item.rowGap) + item.seatDepth / 2;
      return { at: placed(item, [x - width / 2, y - depth / 2]), facing };
    });
  },
  /** Rows are entered from their ends; a lone row, from its front too. */
  approach: ({ rows, rotation = 0 }) => (rows === 1 ? [0, 180, 270] : [0, 180]).map((side) => heading(rotation + side)),
  movable: ({ fixed }) => !fixed,
};
