import { roundFor, seatsRound } from "../furniture.ts";
import type { Pattern, Style } from "../pattern.ts";
import { gridsOf } from "./rounds.ts";
import { bodyOf, oneEach, round } from "./tables.ts";

const USUAL_SEATS = 10;

/** Full rounds, in a straight or a staggered grid. When the stock of one size runs out, smaller rounds follow. */
export const banquet: Style = {
  use: "tables",
  audience: false,
  squeezes: true,
  patterns(brief): Pattern[] {
    const { seatsPerTable, tableWidth } = brief.request;
    const seats = seatsPerTable ?? USUAL_SEATS;
    const lots = brief.furniture.tables({ width: roundFor(seats) }, tableWidth).map(({ width, count }) => ({
      table: round(width, Math.min(seats, seatsRound(width, seatsPerTable ? "tight" : "seats"))),
      count,
    }));
    const tables = oneEach(lots);
    return gridsOf(bodyOf(lots[0].table, brief), brief, "straight").map((grid) => ({ ...grid, ...tables }));
  },
};
