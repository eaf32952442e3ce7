import type { Point } from "../../geometry/point.ts";
import { disc } from "../../geometry/shape.ts";
import type { Station } from "../../plan/items/station.ts";
import { badge } from "../symbols.ts";
import { label } from "../text.ts";
import type { Look } from "./look.ts";

const MARKER = 480;

export const station: Look<Station> = {
  level: () => "marker",
  body: ({ x, y }) => [disc([x, y], MARKER)],
  paint(pen, { item }, { limits }): void {
    const at: Point = [item.x, item.y];
    const turning = limits["turning-space"];
    if (turning * pen.zoom > 16) {
      pen.faded(0.45, () => pen.arc(at, turning / 2, { stroke: pen.colours.accent, dash: [2, 3] }));
    }
    const pixels = Math.min(30, Math.max(5, MARKER * pen.zoom));
    badge(pen, "wheelchair", at, pixels, pen.colours.accent);
    // An attached station stands beside a desk that already bears the name.
    if (!item.label || item.attachedTo) return;
    const below: Point = [item.x, item.y + (pixels / 2 + 10) / pen.zoom];
    label(pen, item.label, { at: below, width: 2600, depth: Math.min(450, 14 / pen.zoom) }, pen.colours["ink-soft"]);
  },
};
