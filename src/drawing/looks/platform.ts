import { formatLength } from "../../geometry/length.ts";
import { nounOf } from "../../plan/item.ts";
import type { Platform } from "../../plan/items/platform.ts";
import { label } from "../text.ts";
import { labelRoomIn } from "./area.ts";
import type { Look } from "./look.ts";

export const platform: Look<Platform> = {
  level: () => "platform",
  turns: true,
  paint(pen, { item }, { units }): void {
    const soft = pen.colours["ink-soft"];
    pen.faded(0.16, () => pen.polygon(item.outline, { stroke: soft, width: 7 }));
    pen.polygon(item.outline, { fill: soft, opacity: 0.1, stroke: soft, width: 1.5 });
    const text = `${item.label || nounOf(item)} +${formatLength(item.height, units).replaceAll(" ", "\u00a0")}`;
    label(pen, text, labelRoomIn(item.outline), soft);
  },
};
