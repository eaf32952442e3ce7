import { sizeOf } from "../../../commands/resize.ts";
import { formatLength, type Units } from "../../../geometry/length.ts";
import { type Item, seatsOf } from "../../../plan/item.ts";
import type { Drawable } from "../../canvas/tool.ts";
import { counted } from "../words.ts";

export interface Entry {
  name: string;
  /** Other words that people search for it by. */
  also?: string;
  /** About [0, 0]. The first is the thing itself; any others come with it. */
  items: Item[];
  /** A pointer draws it corner by corner. The keyboard still adds `items`, to be reshaped in the details. */
  draw?: Drawable;
  /** Its id in storage, if the person saved it. */
  ownId?: string;
}

export interface Section {
  name: string;
  entries: Entry[];
}

/** "1829 × 762 mm", with the unit once where both share it. */
function formatSize(lengths: number[], units: Units): string {
  const texts = lengths.map((length) => formatLength(length, units));
  const unitOf = (text: string): string => text.replace(/^[\d.]+/, "");
  const shared = texts.length === 2 && unitOf(texts[0]) === unitOf(texts[1]);
  return (shared ? [texts[0].replace(unitOf(texts[0]), ""), texts[1]] : texts).join(" × ");
}

/** The line under an entry's name, such as "72 in · 10 seats". */
export function detailOf({ items, draw }: Entry, units: Units): string {
  if (draw) return "Draw corner by corner";
  const [item, ...others] = items;
  const size = sizeOf(item)?.slice(0, "width" in item && !("depth" in item) ? 1 : 2);
  const isGroup = others.some(({ type }) => type !== "station");
  const seats = items.reduce((sum, each) => sum + seatsOf(each, 0).length, 0);
  return [isGroup ? counted(items.length, "item") : size && formatSize(size, units), seats && counted(seats, "seat")]
    .filter(Boolean)
    .join(" · ");
}
