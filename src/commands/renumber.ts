import { z } from "zod";
import { id } from "../plan/fields.ts";
import { numberInLabel, numberOf } from "../plan/fresh.ts";
import { InputError } from "../plan/input-error.ts";
import { boundsOf } from "../plan/item.ts";
import type { Table } from "../plan/items/table.ts";
import { byId, itemsOf } from "../plan/plan.ts";
import { defineCommand, findItems, replaceItems, withFields } from "./command.ts";

/** Row by row from the top, each from the left. A table is in a row while its centre is level with the row's first. */
function inReadingOrder(tables: Table[]): Table[] {
  const rows: Table[][] = [];
  let bottom = -Infinity;
  for (const table of tables.toSorted((a, b) => a.y - b.y || byId(a, b))) {
    if (table.y > bottom) {
      rows.push([]);
      bottom = boundsOf(table, 0).maxY;
    }
    rows[rows.length - 1].push(table);
  }
  return rows.flatMap((row) => row.sort((a, b) => a.x - b.x || byId(a, b)));
}

/**
 * Numbers tables in reading order: all of them, or those of `ids`. A table with a name of its own keeps it, a locked
 * table keeps its number, and no number that stays in use is given out again.
 */
export const renumber = defineCommand(
  z.strictObject({ type: z.literal("renumber"), ids: z.array(id).min(1).optional(), from: z.int().min(1).optional() }),
  (plan, { ids, from = 1 }) => {
    const chosen = itemsOf({ items: ids ? findItems(plan, ids) : plan.items }, "table");
    const free = new Set(chosen.filter((table) => !table.locked && (!table.label || numberInLabel(table))));
    if (free.size === 0) throw new InputError("There are no tables to number. Locked and named tables are left alone.");
    const kept = new Set(itemsOf(plan, "table").flatMap((table) => (free.has(table) ? [] : numberOf(table))));
    let next = from;
    const renumbered = inReadingOrder([...free]).map((table) => {
      while (kept.has(next)) next++;
      return withFields(table, { label: null, number: next++ });
    });
    return replaceItems(plan, renumbered);
  },
);
