import { distance, type Point } from "../../geometry/point.ts";
import { disc, rectangle, type Shape } from "../../geometry/shape.ts";
import type { Table } from "../../plan/items/table.ts";
import type { Figure } from "../scene.ts";
import { badge } from "../symbols.ts";
import { label } from "../text.ts";
import type { Look } from "./look.ts";
import { paintSeats, showsChairs } from "./seats.ts";

const CHAIR_WIDTH = 440;

export const isTable = (figure: Figure): figure is Figure<Table> => figure.item.type === "table";

export const topOf = (item: Table): Shape =>
  item.shape === "round" ? disc([item.x, item.y], item.width) : rectangle(item, item.width, item.depth);

/** From one seat to the next, in millimetres. A seat with no close neighbour counts as having one two chairs away. */
export function seatPitchOf({ seats }: Figure<Table>): number {
  const [first, second] = seats();
  return Math.min(2 * CHAIR_WIDTH, second ? distance(first.at, second.at) : Infinity);
}

export const chairWidthOf = (figure: Figure<Table>): number => Math.min(CHAIR_WIDTH, seatPitchOf(figure) * 0.85);

export const table: Look<Table> = {
  level: () => "furniture",
  stretch: ({ shape }) => (shape === "round" ? "diameter" : "both"),
  turns: true,
  paint(pen, figure): void {
    const { item, shapes, seats, chairDepth } = figure;
    const { colours } = pen;
    const at: Point = [item.x, item.y];
    const round = item.shape === "round";
    if (item.seats && showsChairs(pen, chairDepth)) {
      paintSeats(pen, seats(), chairWidthOf(figure), Math.min(CHAIR_WIDTH, chairDepth * 0.88));
    } else if (item.seats) {
      pen.shapes(shapes, { fill: colours["ink-soft"], opacity: 0.3 });
    }
    const top = topOf(item);
    pen.shapes([top], { fill: colours.furniture, stroke: showsChairs(pen, 500) ? colours["ink-soft"] : undefined });

    const room = round
      ? { at, width: item.width * 0.88, depth: item.width * 0.62 }
      : { at, width: item.width, depth: item.depth, rotation: item.rotation };
    const text = item.label || item.number?.toString();
    if (text) label(pen, text, room);
    if (item.accessible && item.width * pen.zoom >= 32) {
      // From close by it stays under the number, which leaves the table's edge to the guests' marks.
      const corner: Point = round ? [item.x, item.y + Math.min(item.width * 0.38, 26 / pen.zoom)] : top.core[3];
      badge(pen, "wheelchair", corner, Math.min(22, Math.max(11, 400 * pen.zoom)), colours.accent);
    }
  },
};
