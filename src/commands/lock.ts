import { z } from "zod";
import { id } from "../plan/fields.ts";
import { defineCommand, findItems, replaceItems, withFields } from "./command.ts";

export const lock = defineCommand(
  z.strictObject({ type: z.enum(["lock", "unlock"]), ids: z.array(id).min(1) }),
  (plan, { type, ids }) =>
    replaceItems(
      plan,
      findItems(plan, ids).map((item) => withFields(item, { locked: type === "lock" || null })),
    ),
);
