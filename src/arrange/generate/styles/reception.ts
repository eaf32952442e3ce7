import { inches } from "../../../geometry/length.ts";
import type { Pattern, Style } from "../pattern.ts";
import { bodyOf, oneEach, round } from "./tables.ts";

/** Guests to a cocktail table. */
const GROUP = 12;

/** Square metres of floor for each guest, from room to mingle down to a full party. */
const FLOOR_EACH = [3, 2.5, 2, 1.7, 1.4, 1.2, 1.05, 0.9, 0.75];

/** Cocktail tables scattered evenly, each with the floor that its guests stand on. */
export const reception: Style = {
  use: "standing",
  audience: false,
  patterns(brief): Pattern[] {
    const lots = brief.furniture
      .tables({ width: inches(30) }, brief.request.tableWidth)
      .map(({ width, count }) => ({ table: round(width, 0), count, people: GROUP }));
    const [{ table }] = lots;
    return FLOOR_EACH.map((floor) => {
      const pitch = 50 * Math.ceil(Math.sqrt((GROUP * floor * 1e6 * 2) / Math.sqrt(3)) / 50);
      const gap = pitch - table.width;
      return {
        ...oneEach(lots),
        body: bodyOf(table, brief),
        across: { pitch },
        down: { pitch: Math.round((pitch * Math.sqrt(3)) / 2) },
        staggered: true,
        gap,
        margin: Math.max(brief.widths.aisle, gap / 2.5),
        ease: gap,
      };
    });
  },
};
