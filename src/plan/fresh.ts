import type { Item } from "./item.ts";
import type { Table } from "./items/table.ts";
import { LISTS } from "./patch.ts";
import { itemsOf, type Plan } from "./plan.ts";

/** A source of ids that the plan does not use, such as `table-4` or `guest-12`. Each call gives another. */
export function freshIds(plan: Plan): (stem: string) => string {
  const taken = new Set(LISTS.flatMap((list) => plan[list]?.map(({ id }) => id) ?? []));
  const counts = new Map<string, number>();
  return (stem) => {
    let count = (counts.get(stem) ?? 0) + 1;
    while (taken.has(`${stem}-${count}`)) count++;
    counts.set(stem, count);
    return `${stem}-${count}`;
  };
}

/** A source of labels that the plan does not use: the one asked for, or else "Bar 2" for "Bar". */
export function freshLabels(plan: Plan): (wanted: string) => string {
  const taken = new Set(plan.items.map(({ label }) => label));
  const counts = new Map<string, number>();
  return (wanted) => {
    const stem = wanted.replace(/ \d+$/, "");
    let [label, count] = [wanted, counts.get(stem) ?? 1];
    while (taken.has(label)) label = `${stem} ${++count}`;
    counts.set(stem, count);
    taken.add(label);
    return label;
  };
}

/** The number in a label such as "Table 12" or "12", which plans from elsewhere use in place of `number`. */
export function numberInLabel({ label }: Item): number | undefined {
  const digits = label?.match(/^(?:table )?(\d{1,5})$/i)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export const numberOf = (table: Table): number | undefined => numberInLabel(table) ?? table.number;

/** Gives each new table that has neither a number nor a label the next number after the highest in use. */
export function numbered(plan: Plan, additions: Item[]): Item[] {
  let highest = itemsOf({ items: [...plan.items, ...additions] }, "table").reduce(
    (most, table) => Math.max(most, numberOf(table) ?? 0),
    0,
  );
  return additions.map((item) =>
    item.type === "table" && !item.number && !item.label ? { ...item, number: ++highest } : item,
  );
}
