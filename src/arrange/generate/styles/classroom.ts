import { inches } from "../../../geometry/length.ts";
import type { Pattern, Style } from "../pattern.ts";
import { gapsDown } from "../widths.ts";
import { bodyOf, oneEach, trestle } from "./tables.ts";

const SETBACK = 2000;

/** Tables in a row between aisles, the easiest to get out of first. */
const RUNS = [2, 3, 1];

/** Narrow tables in rows, seated on one side. */
export const classroom: Style = {
  use: "classroom",
  audience: true,
  patterns(brief): Pattern[] {
    const { widths } = brief;
    const { table, count } = trestle(brief, { seats: 3, depth: inches(18), sides: ["bottom"] });
    const tables = oneEach([{ table, count }]);
    return gapsDown(750, widths.least, 75, widths).flatMap((gap) =>
      RUNS.flatMap((every, rank) =>
        [widths.aisle + 300, widths.aisle].map((aisle) => ({
          ...tables,
          body: bodyOf(table, brief),
          across: { pitch: table.width, every, aisle },
          down: { pitch: table.depth + widths.chairDepth + gap },
          gap,
          margin: widths.aisle,
          setback: SETBACK,
          ease: gap - 100 * rank + (aisle - widths.aisle) / 3,
        })),
      ),
    );
  },
};
