import { z } from "zod";
import { planSchema } from "../plan/plan.ts";
import { defineCommand, withFields } from "./command.ts";

const isEmpty = (value: unknown): boolean => typeof value === "object" && Object.keys(value ?? {}).length === 0;

/** Sets what is said of the plan as a whole. Empty `limits`, `venue` or `journeys` are taken away. */
export const settings = defineCommand(
  planSchema
    .pick({ name: true, pack: true, limits: true, units: true, venue: true, journeys: true })
    .partial()
    .extend({ type: z.literal("settings") }),
  (plan, { type: _type, ...fields }) =>
    withFields(
      plan,
      Object.fromEntries(
        Object.entries(fields).flatMap(([key, value]) =>
          value === undefined ? [] : [[key, isEmpty(value) ? null : value]],
        ),
      ),
    ),
);
