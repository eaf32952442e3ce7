import type { Point } from "../../geometry/point.ts";
import type { Shape } from "../../geometry/shape.ts";

/**
 * How an item takes up its footprint:
 * - `furniture` stops everyone, and must not overlap anything;
 * - `flooring` must not overlap anything either, but people and wheelchairs cross it;
 * - `structure` stops everyone, and may run into other structure;
 * - `marking` takes up nothing.
 */
export type Presence = "furniture" | "flooring" | "structure" | "marking";

export interface Seat {
  /** The middle of the chair. */
  at: Point;
  /** The unit vector that the sitter looks along. */
  facing: Point;
}

/** All that the rest of the product knows about one kind of item. */
export interface ItemKind<T> {
  /** What to call an item that has no label. */
  noun(item: T): string;
  presence(item: T): Presence;
  /** The floor it covers as convex pieces, occupied chairs included. */
  footprint(item: T, chairDepth: number): Shape[];
  seatCount?(item: T): number;
  /** In seat-number order. */
  seats?(item: T, chairDepth: number): Seat[];
  /** The outward normals of the sides that people use it from; `all` if any side will do. Absent if nobody sits there. */
  approach?(item: T): Point[] | "all";
  /** Whether a repair may move it, locks aside. */
  movable?(item: T): boolean;
}
