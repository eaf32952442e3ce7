import { z } from "zod";
import type { Point } from "../geometry/point.ts";
import { id, MAX, point } from "../plan/fields.ts";
import { freshIds, freshLabels, numbered, numberInLabel, numberOf } from "../plan/fresh.ts";
import { InputError } from "../plan/input-error.ts";
import { type Item, itemSchema, moved } from "../plan/item.ts";
import { itemsOf, type Plan } from "../plan/plan.ts";
import { withCarried } from "./carried.ts";
import { defineCommand, withFields } from "./command.ts";
import { withDoorsHung } from "./hang-doors.ts";

/** A copy of the items at each offset: unlocked, with ids, labels and table numbers that the plan does not use. */
export function copiesOf(plan: Plan, items: Item[], offsets: Point[]): Item[] {
  const [freshId, freshLabel] = [freshIds(plan), freshLabels(plan)];
  const numbers = new Set(itemsOf(plan, "table").map(numberOf));
  const naming = (item: Item): object => {
    const number = item.type === "table" ? numberOf(item) : undefined;
    const isFree = number && !numbers.has(number);
    numbers.add(number);
    const label = item.label && !(number && numberInLabel(item)) ? freshLabel(item.label) : null;
    return { label, number: isFree ? number : null };
  };
  const copies = offsets.flatMap((by) => {
    const ids = new Map(items.map((item) => [item.id, freshId(item.type)]));
    return items.map((item) =>
      withFields(moved(item, { by }), {
        ...naming(item),
        id: ids.get(item.id),
        locked: null,
        attachedTo: item.type === "station" ? ids.get(item.attachedTo ?? "") : null,
      }),
    );
  });
  return numbered(plan, copies);
}

function withCopies(plan: Plan, items: Item[], offsets: Point[]): Plan {
  if (plan.items.length + items.length * offsets.length > MAX.items) {
    throw new InputError(`A plan holds at most ${MAX.items} items.`);
  }
  return withDoorsHung(plan, { ...plan, items: [...plan.items, ...copiesOf(plan, items, offsets)] });
}

/** Adds items from the catalogue or another plan. Their ids only tie stations to their owners, and are replaced. */
export const paste = defineCommand(
  z.strictObject({ type: z.literal("paste"), items: z.array(itemSchema).min(1), by: point.optional() }),
  (plan, { items, by }) => withCopies(plan, items, [by ?? [0, 0]]),
);

export const duplicate = defineCommand(
  z.strictObject({ type: z.literal("duplicate"), ids: z.array(id).min(1), by: point }),
  (plan, { ids, by }) => withCopies(plan, withCarried(plan, ids), [by]),
);

/** Of rows, and of columns. */
export const MOST_REPEATS = 200;
const count = z.int().min(1).max(MOST_REPEATS);

/** Fills a grid whose first cell is the items themselves. `pitch` runs from centre to centre, across and down. */
export const repeat = defineCommand(
  z.strictObject({ type: z.literal("repeat"), ids: z.array(id).min(1), columns: count, rows: count, pitch: point }),
  (plan, { ids, columns, rows, pitch }) => {
    const cell = (_: unknown, i: number): Point => [(i % columns) * pitch[0], Math.floor(i / columns) * pitch[1]];
    return withCopies(plan, withCarried(plan, ids), Array.from({ length: columns * rows }, cell).slice(1));
  },
);
