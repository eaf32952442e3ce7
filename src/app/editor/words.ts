import { folded } from "../../plan/folded.ts";
import { type Item, nameOf } from "../../plan/item.ts";

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en-GB")} ${noun}${count === 1 ? "" : "s"}`;

/** "Table 4", or "3 items". */
export const nameOfAll = (items: Item[]): string =>
  items.length === 1 ? nameOf(items[0]) : counted(items.length, "item");

/** Whether a text has every word of a search, in any order. */
export function matches(text: string, search: string): boolean {
  const plain = folded(text);
  return folded(search)
    .split(/\s+/)
    .every((word) => plain.includes(word));
}

/** For names that a person reads in order, with Table 9 before Table 10. */
export const { compare: compareNames } = new Intl.Collator("en-GB", { numeric: true });
