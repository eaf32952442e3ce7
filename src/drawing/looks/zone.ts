import type { Zone } from "../../plan/items/zone.ts";
import { DASHED } from "../pen.ts";
import { label } from "../text.ts";
import { hatch, labelRoomIn } from "./area.ts";
import type { Look } from "./look.ts";

export const zone: Look<Zone> = {
  level: () => "zone",
  turns: true,
  paint(pen, { item }): void {
    const soft = pen.colours["ink-soft"];
    const keptClear = item.use === "keep-clear";
    if (keptClear) hatch(pen, item.outline, soft);
    pen.faded(0.7, () => pen.polygon(item.outline, { fill: soft, opacity: 0.06, stroke: soft, dash: DASHED }));
    const text = item.label || (keptClear && "Keep clear");
    if (!text) return;
    const room = labelRoomIn(item.outline);
    // An area is full of furniture, so its name goes along its top edge.
    const depth = keptClear ? room.depth : Math.min(room.depth, 24 / pen.zoom, 700);
    label(pen, text, { ...room, depth, at: [room.at[0], room.at[1] - (room.depth - depth) / 2] }, soft);
  },
};
