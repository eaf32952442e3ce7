import { inches } from "../../../geometry/length.ts";
import { rectangle } from "../../../geometry/shape.ts";
import type { Pattern, Style } from "../pattern.ts";
import { trestle } from "./tables.ts";

/** Tables along the base and along each arm. In a larger U people cannot hear each other. */
const MOST = { base: 5, arm: 8 };

/** The U is tried at places this far apart. */
const STEP = 500;
const SETBACK = 1500;

const upTo = (most: number): number[] => Array.from({ length: most }, (_, i) => i + 1);

/** Tables seated on the outside of a U that opens towards the screen. The whole U is one cell. */
export const uShape: Style = {
  use: "tables",
  audience: true,
  patterns(brief): Pattern[] {
    const { widths, request } = brief;
    const { table, count } = trestle(brief, { seats: 3, depth: inches(30), sides: ["bottom"] });
    const { width: length, depth, seats = 0 } = table;
    const of = (base: number, arm: number): Pattern => {
      const [width, height] = [base * length, arm * length + depth];
      const along = (tables: number, i: number): number => (i - (tables + 1) / 2) * length;
      const side = (way: number): { x: number; y: number; rotation: number }[] =>
        upTo(arm).map((i) => ({
          x: (way * (width - depth)) / 2,
          y: -way * along(arm, i) - depth / 2,
          rotation: 180 + 90 * way,
        }));
      const poses = [
        ...side(-1),
        ...upTo(base).map((i) => ({ x: along(base, i), y: (height - depth) / 2 })),
        ...side(1),
      ];
      const people = poses.length * seats;
      const spare = request.guests ? Math.abs(people - request.guests) / seats : 0;
      return {
        body: rectangle({ x: 0, y: widths.chairDepth / 2 }, width + 2 * widths.chairDepth, height + widths.chairDepth),
        across: { pitch: STEP },
        down: { pitch: STEP },
        gap: widths.aisle,
        margin: Math.max(widths.aisle + 300, widths.asked),
        setback: SETBACK,
        ease: -400 * spare - 300 * Math.abs(arm - base),
        holds: (cells) => Math.min(1, cells) * people,
        furnish: (cells) =>
          poses.map((pose) => ({ item: { ...table, ...pose, x: cells[0].x + pose.x, y: cells[0].y + pose.y }, cells })),
      };
    };
    return upTo(MOST.base)
      .filter((base) => base * length - 2 * depth >= widths.aisle)
      .flatMap((base) =>
        upTo(MOST.arm).flatMap((arm) => (base + 2 * arm <= count && arm <= 3 * base ? of(base, arm) : [])),
      );
  },
};
