import { boxOf } from "../../geometry/box.ts";
import type { Point } from "../../geometry/point.ts";
import { disc } from "../../geometry/shape.ts";
import type { Station } from "../../plan/items/station.ts";
import { badge } from "../symbols.ts";
import { label } from "../text.ts";
import type { Look } from "./look.ts";

const MARKER = 480;
const LABEL = 2600;

export const station: Look<Station> = {
  level: () => "marker",
  body: ({ x, y }) => [disc([x, y], MARKER)],
  paint(pen, { item }, { limits, index }): void {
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
    // Stations in a row share the room for their labels.
    const width = index
      .near(boxOf([at]), LABEL)
      .flatMap(({ item: other }) =>
        other.type === "station" && other.id !== item.id && Math.abs(other.y - item.y) < MARKER
          ? Math.abs(other.x - item.x)
          : [],
      )
      .reduce((least, apart) => Math.min(least, apart), LABEL);
    label(pen, item.label, { at: below, width, depth: Math.min(450, 14 / pen.zoom) }, pen.colours["ink-soft"]);
  },
};
