import { inches } from "../../../geometry/length.ts";
import type { Shape } from "../../../geometry/shape.ts";
import { footprintOf } from "../../../plan/item.ts";
import type { Side, Table } from "../../../plan/items/table.ts";
import { type Furniture, type Lot, PLACE, seatsAlong } from "../furniture.ts";
import type { Brief, Cell, Pattern } from "../pattern.ts";

const AT_ORIGIN = { id: "table", type: "table", x: 0, y: 0 } as const;

export const round = (width: number, seats: number): Table & { shape: "round" } => ({
  ...AT_ORIGIN,
  shape: "round",
  width,
  ...(seats > 0 && { seats }),
});

/** A trestle with so many seats along each of its `sides`, in the size that the request and the stock allow. */
export function trestle(
  { request, furniture }: { request: Brief["request"]; furniture: Furniture },
  usual: { seats: number; depth: number; sides?: Side[] },
): { table: Table & { shape: "rect" }; count: number } {
  const sides = usual.sides?.length ?? 2;
  const seats = request.seatsPerTable ?? usual.seats;
  // The trade makes them in steps of two feet, from four.
  const length = Math.max(
    inches(48),
    Math.ceil(seats / sides) * PLACE,
    sides === 1 && usual.depth < PLACE ? inches(24 * seats + 24) : 0,
  );
  const [{ width, depth = usual.depth, count }] = furniture.tables(
    { width: inches(Math.round(length / 25.4)), depth: usual.depth },
    request.tableWidth,
  );
  const fitting = Math.min(seats, sides * seatsAlong(width));
  return {
    table: { ...AT_ORIGIN, shape: "rect", width, depth, seats: fitting, ...(usual.sides && { sides: usual.sides }) },
    count,
  };
}

export const bodyOf = (table: Table, { widths }: Brief): Shape => footprintOf(table, widths.chairDepth)[0];

/** One table to a cell, taken from each lot in turn. `people` is how many a table serves, if not its seats. */
export function oneEach(
  lots: { table: Table; count: Lot["count"]; people?: number }[],
  turnAt?: (cell: Cell) => number,
): Pick<Pattern, "holds" | "furnish"> {
  const used = (cells: number): number[] => {
    let left = cells;
    return lots.map(({ count }) => {
      const taken = Math.min(left, count);
      left -= taken;
      return taken;
    });
  };
  return {
    holds: (cells) =>
      used(cells).reduce((sum, count, i) => sum + count * (lots[i].people ?? lots[i].table.seats ?? 0), 0),
    furnish: (cells) =>
      used(cells.length)
        .flatMap((count, i) => Array.from({ length: count }, () => lots[i].table))
        .map((table, i) => ({
          item: { ...table, x: cells[i].x, y: cells[i].y, ...(turnAt && { rotation: turnAt(cells[i]) }) },
          cells: [cells[i]],
        })),
  };
}
