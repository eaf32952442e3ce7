import { counted } from "../../../audit/words.ts";
import { boxOf, sidesOf } from "../../../geometry/box.ts";
import { formatLength, type Units } from "../../../geometry/length.ts";
import type { DrawnRoom } from "./room.ts";

/** Such as "13 m by 10 m, with 9 walls and 2 columns." */
export function describeRoom({ outline, items }: DrawnRoom, units: Units): string {
  const size = sidesOf(boxOf(outline))
    .map((length) => formatLength(length, units))
    .join(" by ");
  const columns = items.filter(({ id }) => id.startsWith("column")).length;
  return `${size}, with ${counted(items.length - columns, "inner wall")} and ${counted(columns, "column")}.`;
}
