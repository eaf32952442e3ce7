import { doorExtent } from "../../../drawing/looks/door.ts";
import { OUTER_WALL } from "../../../drawing/looks/look.ts";
import type { Scene } from "../../../drawing/scene.ts";
import { type Box, boxAround, boxCentre, boxOf, sidesOf } from "../../../geometry/box.ts";
import type { Units } from "../../../geometry/length.ts";
import type { Point } from "../../../geometry/point.ts";
import { SCALES } from "../../export/options.ts";
import { MM } from "../sizes.ts";

/** Round a drawing, in points, for the arrows and captions of its doors and the letters of its walls. */
export const SURROUND = 23;

/** How much neighbouring sheets have in common, in points. */
const OVERLAP = 30;

/** All that is drawn of a plan: its outer wall and the doors that swing out of it too. */
export const extentOf = ({ plan, box, index }: Scene): Box =>
  boxAround([
    box,
    boxOf(plan.room.outline, OUTER_WALL),
    ...index.all.flatMap(({ doorway }) => (doorway ? doorExtent(doorway) : [])),
  ]);

/** The least ratio at which part of a plan fits in a box on the page. */
export function tightRatio(extent: Box, box: Box): number {
  const room = sidesOf(box);
  return Math.max(...sidesOf(extent).map((side, i) => (side * MM) / (room[i] - 2 * SURROUND)));
}

/** The first of the scales on a ruler that is no larger than 1 to `ratio`. */
export const roundRatio = (ratio: number, units: Units): number =>
  SCALES[units].find((each) => each >= ratio) ?? Math.ceil(ratio / 2400) * 2400;

export interface Tiling {
  columns: number;
  count: number;
  centreOf(column: number, row: number): Point;
}

/** The fewest sheets that cover part of a plan at a scale, each overlapping the next. */
export function tilingOf(extent: Box, box: Box, ratio: number): Tiling {
  const pitch = sidesOf(box).map((side) => ((side - OVERLAP) * ratio) / MM);
  const [columns, rows] = sidesOf(extent).map((side, i) =>
    Math.max(1, Math.ceil((side + ((2 * SURROUND - OVERLAP) * ratio) / MM) / pitch[i])),
  );
  const [x, y] = boxCentre(extent);
  return {
    columns,
    count: columns * rows,
    centreOf: (column, row) => [x + (column - (columns - 1) / 2) * pitch[0], y + (row - (rows - 1) / 2) * pitch[1]],
  };
}
