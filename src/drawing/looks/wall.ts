import type { Wall } from "../../plan/items/wall.ts";
import type { Look } from "./look.ts";

export const wall: Look<Wall> = {
  level: () => "wall",
  turns: true,
  /** The hairline keeps a thin wall in sight when zoomed out. */
  paint: (pen, { shapes }) => pen.shapes(shapes, { fill: pen.colours.wall, stroke: pen.colours.wall, width: 0.75 }),
};
