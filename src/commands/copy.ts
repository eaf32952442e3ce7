import { z } from "zod";
import type { Point } from "../geometry/point.ts";
import { carriers } from "../plan/carry.ts";
import { id, MAX, point } from "../plan/fields.ts";
import { InputError } from "../plan/input-error.ts";
import { type Item, itemSchema, moved } from "../plan/item.ts";
import type { Plan } from "../plan/plan.ts";
import { defineCommand, findItems, withFields } from "./command.ts";
import { freshIds, numbered, numberInLabel } from "./fresh.ts";
import { withDoorsHung } from "./hang-doors.ts";

/** Some items with the stations and doors that they carry, in the plan's order. */
export function withCarried(plan: Plan, ids: string[]): Item[] {
  const chosen = new Set(findItems(plan, ids).map((item) => item.id));
  const carrier = carriers(plan);
  return plan.items.filter((item) => chosen.has(item.id) || chosen.has(carrier.get(item.id) ?? ""));
}

/** Adds a copy of the items at each offset. Copies are unlocked, with their own ids and table numbers. */
function withCopies(plan: Plan, items: Item[], offsets: Point[]): Plan {
  if (plan.items.length + items.length * offsets.length > MAX.items) {
    throw new InputError(`A plan holds at most ${MAX.items} items.`);
  }
  const freshId = freshIds(plan);
  const copies = offsets.flatMap((by) => {
    const ids = new Map(items.map((item) => [item.id, freshId(item.type)]));
    return items.map((item) =>
      withFields(moved(item, { by }), {
        id: ids.get(item.id),
        locked: null,
        number: null,
        label: item.type === "table" && numberInLabel(item) ? null : item.label,
        attachedTo: item.type === "station" ? ids.get(item.attachedTo ?? "") : null,
      }),
    );
  });
  return withDoorsHung({ ...plan, items: [...plan.items, ...numbered(plan, copies)] });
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

const count = z.int().min(1).max(200);

/** Fills a grid whose first cell is the items themselves. `pitch` runs from centre to centre, across and down. */
export const repeat = defineCommand(
  z.strictObject({ type: z.literal("repeat"), ids: z.array(id).min(1), columns: count, rows: count, pitch: point }),
  (plan, { ids, columns, rows, pitch }) => {
    const cell = (_: unknown, i: number): Point => [(i % columns) * pitch[0], Math.floor(i / columns) * pitch[1]];
    return withCopies(plan, withCarried(plan, ids), Array.from({ length: columns * rows }, cell).slice(1));
  },
);
