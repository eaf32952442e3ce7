import { z } from "zod";
import { numbered } from "../plan/fresh.ts";
import { InputError, quoted } from "../plan/input-error.ts";
import { itemSchema } from "../plan/item.ts";
import { defineCommand } from "./command.ts";

/** Adds items as given. A table with neither number nor label takes the next number. */
export const add = defineCommand(
  z.strictObject({ type: z.literal("add"), items: z.array(itemSchema).min(1) }),
  (plan, { items }) => {
    const taken = new Set(plan.items.map(({ id }) => id));
    for (const { id } of items) {
      if (taken.has(id)) throw new InputError(`An item already has the id ${quoted(id)}. Choose another.`);
      taken.add(id);
    }
    return { ...plan, items: [...plan.items, ...numbered(plan, items)] };
  },
);
