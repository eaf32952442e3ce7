import { z } from "zod";
import { id } from "../plan/fields.ts";
import { InputError } from "../plan/input-error.ts";
import { checkedItem, defineCommand, findItems, replaceItems, withFields } from "./command.ts";

/** Sets fields of items, such as a label, a size or the number of seats. Null takes a field away. */
export const update = defineCommand(
  z.strictObject({ type: z.literal("update"), ids: z.array(id).min(1), set: z.record(z.string(), z.unknown()) }),
  (plan, { ids, set }) => {
    if ("id" in set || "type" in set)
      throw new InputError("An item's id and type cannot change. Add a new item instead.");
    return replaceItems(
      plan,
      // Checked at once, as the next command of the list would measure it.
      findItems(plan, ids).map((item) => checkedItem(withFields(item, set))),
    );
  },
);
