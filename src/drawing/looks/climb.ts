import type { Point } from "../../geometry/point.ts";
import { placed } from "../../geometry/shape.ts";
import { nounOf } from "../../plan/item.ts";
import type { Climb } from "../../plan/items/climb.ts";
import { arrow } from "../symbols.ts";
import { label } from "../text.ts";
import type { Look } from "./look.ts";

const TREAD = 280;

export const climb: Look<Climb> = {
  level: () => "flooring",
  stretch: () => "both",
  turns: true,
  paint(pen, { item, shapes }): void {
    const soft = pen.colours["ink-soft"];
    /** By shares of the width and the depth, from the centre. */
    const at = (across: number, down: number): Point => placed(item, [across * item.width, down * item.depth]);
    pen.shapes(shapes, { fill: soft, opacity: 0.05, stroke: soft });
    if (TREAD * pen.zoom < 2) return;
    const treads = Math.max(2, Math.round(item.depth / TREAD));
    const lines =
      item.type === "steps"
        ? Array.from({ length: treads }, (_, i) => [at(-0.5, i / treads - 0.5), at(0.5, i / treads - 0.5)])
        : [[at(-0.5, 0.5), at(0, -0.5), at(0.5, 0.5)]];
    pen.faded(0.6, () => pen.lines(lines, { stroke: soft }));
    if (item.type === "steps") arrow(pen, [at(0, 0.38), at(0, -0.38)], { stroke: pen.colours.ink });
    else {
      const room = { at: at(0, 0.25), width: item.width * 0.7, depth: item.depth / 2, rotation: item.rotation };
      label(pen, item.label || nounOf(item), room, soft);
    }
  },
};
