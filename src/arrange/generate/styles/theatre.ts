import { inches } from "../../../geometry/length.ts";
import { rectangle } from "../../../geometry/shape.ts";
import type { Pattern, Style } from "../pattern.ts";
import { gapsDown } from "../widths.ts";
import { SPACE, seatInRows } from "./rows.ts";

const CHAIR = inches(20);

/** Seats in a row between aisles: the fewest tried, and the number that looks and works best. */
const ROW = { least: 5, best: 10 };

/** Blocks of chairs between aisles, with wheelchair spaces in the front row. */
export const theatre: Style = {
  use: "chairs",
  audience: true,
  patterns({ widths, wheelchairsAmong }): Pattern[] {
    const lengths = Array.from({ length: widths.longestRow - ROW.least + 1 }, (_, i) => ROW.least + i);
    // Each space takes two cells, so there are that many fewer people to provide for.
    const spacesAmong = (cells: number): number => {
      let spaces = Math.min(wheelchairsAmong(cells), Math.floor(cells / 3));
      while (spaces > 0 && wheelchairsAmong(cells - spaces + 1) < spaces) spaces--;
      return spaces;
    };
    return gapsDown(500, widths.rowGap, 100, widths).flatMap((gap) =>
      lengths.flatMap((every) =>
        [widths.aisle + 300, widths.aisle].map((aisle) => ({
          body: rectangle({ x: 0, y: 0 }, CHAIR, CHAIR),
          across: { pitch: CHAIR, every, aisle },
          down: { pitch: CHAIR + gap },
          gap,
          margin: widths.aisle,
          setback: Math.max(2400, widths.aisle + SPACE.depth - CHAIR + 300),
          ease: gap - 20 * Math.abs(every - ROW.best) + (aisle - widths.aisle) / 3,
          holds: (cells) => cells - spacesAmong(cells),
          furnish: (cells) =>
            seatInRows(cells, { seatWidth: CHAIR, seatDepth: CHAIR, rowGap: gap }, spacesAmong(cells.length)),
        })),
      ),
    );
  },
};
