import { INCH } from "../geometry/length.ts";
import { degreesOf, step } from "../geometry/point.ts";
import { rectangle, type Shape } from "../geometry/shape.ts";
import type { Seat } from "../plan/items/kind.ts";
import { itemsOf, type Plan } from "../plan/plan.ts";

/** The floor that a wheelchair takes at a table is this wide (ADA 305.3). */
const WHEELCHAIR_WIDTH = 30 * INCH;

/** How far that floor stands out from the table: 48 in, of which 17 in lies under it (ADA 305.3, 902). */
export const WHEELCHAIR_DEPTH = 31 * INCH;

/** By table, the seats that are kept for a wheelchair or that a wheelchair user has, in order. */
export function wheelchairSeatsOf(plan: Plan): Map<string, number[]> {
  const taken = new Map<string, Set<number>>();
  for (const { id, wheelchairSeats } of itemsOf(plan, "table"))
    if (wheelchairSeats) taken.set(id, new Set(wheelchairSeats));
  for (const { wheelchair, table, seat } of plan.guests ?? []) {
    if (wheelchair && table && seat) taken.set(table, (taken.get(table) ?? new Set<number>()).add(seat));
  }
  return new Map([...taken].map(([id, seats]) => [id, [...seats].sort((a, b) => a - b)]));
}

/** A wheelchair in a chair's place, standing `depth` out from the table's edge. Its first side is its back. */
export function wheelchairAt({ at, facing }: Seat, chairDepth: number, depth: number): Shape {
  const [x, y] = step(at, facing, (chairDepth - depth) / 2);
  return rectangle({ x, y, rotation: degreesOf(facing) - 90 }, WHEELCHAIR_WIDTH, depth);
}
