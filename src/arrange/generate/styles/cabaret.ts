import { degreesOf, direction, wrapDegrees } from "../../../geometry/point.ts";
import { roundFor, seatsRound } from "../furniture.ts";
import type { Cell, Pattern, Style } from "../pattern.ts";
import { gridsOf } from "./rounds.ts";
import { bodyOf, oneEach, round } from "./tables.ts";

const USUAL_SEATS = 6;

/** Degrees of the table that are seated. */
const ARC = 220;
const SETBACK = 1500;

/** Rounds that are left open towards the stage, staggered so that each looks between the two in front. */
export const cabaret: Style = {
  use: "tables",
  audience: true,
  patterns(brief): Pattern[] {
    const { focus = [0, 0], request, furniture, widths } = brief;
    const seats = request.seatsPerTable ?? USUAL_SEATS;
    const lots = furniture
      .tables({ width: roundFor((seats * 360) / ARC) }, request.tableWidth)
      .map(({ width, count }) => ({
        table: { ...round(width, Math.min(seats, Math.round((seatsRound(width, "tight") * ARC) / 360))), arc: ARC },
        count,
      }));
    const towardsFocus = ({ x, y }: Cell): number =>
      wrapDegrees(5 * Math.round((degreesOf(direction([x, y], focus)) + 90) / 5));
    const tables = oneEach(lots, towardsFocus);
    return gridsOf(bodyOf(lots[0].table, brief), brief, "staggered")
      .filter(({ gap }) => gap >= widths.least)
      .map((grid) => ({ ...grid, ...tables, setback: SETBACK }));
  },
};
