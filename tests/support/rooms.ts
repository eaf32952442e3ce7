import type { Point } from "../../src/geometry/point.ts";
import type { Item } from "../../src/plan/item.ts";
import type { Plan } from "../../src/plan/plan.ts";

/** Clockwise from the top left. */
export const corners = (left: number, top: number, right: number, bottom: number): Point[] => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

/** A rectangular room with its top left corner at the origin. `extra` replaces whole fields. */
export const room = (pack: Plan["pack"], width: number, depth: number, items: Item[], extra = {}): Plan => ({
  format: "floorproof",
  version: 1,
  name: "Room",
  pack,
  room: { outline: corners(0, 0, width, depth) },
  items,
  ...extra,
});

/** Step-free, and opening outward. It is neither entrance nor exit. */
export const door = (id: string, x: number, y: number, width: number, extra = {}): Item => ({
  id,
  type: "door",
  x,
  y,
  width,
  stepFree: true,
  swing: "out",
  ...extra,
});

export const exit = (id: string, x: number, y: number, width = 1800, extra = {}): Item =>
  door(id, x, y, width, { exit: true, ...extra });

/** An exit too. */
export const entrance = (id: string, x: number, y: number, width = 1800, extra = {}): Item =>
  exit(id, x, y, width, { entrance: true, ...extra });

export const station = (id: string, x: number, y: number): Item => ({ id, type: "station", x, y });

export const wall = (id: string, ...points: Point[]): Item => ({ id, type: "wall", points, thickness: 100 });

/** A rectangular fixture, by its edges. */
export const box = (id: string, left: number, top: number, right: number, bottom: number, extra = {}): Item => ({
  id,
  type: "fixture",
  shape: "rect",
  x: (left + right) / 2,
  y: (top + bottom) / 2,
  width: right - left,
  depth: bottom - top,
  ...extra,
});

/** A 72 in round for ten. */
export const round = (id: string, x: number, y: number, extra = {}): Item => ({
  id,
  type: "table",
  shape: "round",
  x,
  y,
  width: 1830,
  seats: 10,
  ...extra,
});

/** A block of chairs 500 mm square that face up, by its top left corner. */
export const chairs = (id: string, left: number, top: number, rows: number, perRow: number, extra = {}): Item => {
  const { seatWidth = 500, rowGap = 450 }: { seatWidth?: number; rowGap?: number } = extra;
  const [x, y] = [left + (perRow * seatWidth) / 2, top + (rows * 500 + (rows - 1) * rowGap) / 2];
  return { id, type: "chairs", x, y, rows, perRow, seatDepth: 500, seatWidth, rowGap, ...extra };
};

/** A wheelchair space of 950 by 1550 mm that faces up, by its top left corner. */
export const wheelchairSpace = (id: string, left: number, top: number, width = 950, depth = 1550): Item =>
  box(id, left, top, left + width, top + depth, { role: "wheelchair-space" });
