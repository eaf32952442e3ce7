import { inches } from "../../../geometry/length.ts";
import type { Pattern, Style } from "../pattern.ts";
import { gapsDown } from "../widths.ts";
import { bodyOf, oneEach, trestle } from "./tables.ts";

/** Tables in a run between cross aisles, and what each length gives up in `ease`. */
const RUNS = [
  [3, 0],
  [4, 50],
  [2, 150],
  [1, 900],
];

/** Trestles end to end, in runs that point at the stage so that nobody has their back to it. */
export const longTables: Style = {
  use: "tables",
  audience: false,
  patterns(brief): Pattern[] {
    const { widths } = brief;
    const { table, count } = trestle(brief, { seats: 8, depth: inches(30) });
    const turned = { ...table, rotation: 90 };
    const tables = oneEach([{ table: turned, count }]);
    return gapsDown(1500, widths.least, 150, widths).flatMap((gap) =>
      RUNS.flatMap(([every, cost]) =>
        [widths.aisle, Math.max(widths.least, widths.asked)].map((margin) => ({
          ...tables,
          body: bodyOf(turned, brief),
          across: { pitch: table.depth + 2 * widths.chairDepth + gap },
          down: { pitch: table.width, every, aisle: Math.max(gap, widths.aisle) },
          gap,
          margin,
          ease: gap - cost - (widths.aisle - margin),
        })),
      ),
    );
  },
};
