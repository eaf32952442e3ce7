import { z } from "zod";
import { planSchema } from "../plan/plan.ts";
import { defineCommand, withFields } from "./command.ts";

/** Sets the plan's name, pack, limits or units. Empty `limits` go back to the pack's. */
export const settings = defineCommand(
  planSchema
    .pick({ name: true, pack: true, limits: true, units: true })
    .partial()
    .extend({ type: z.literal("settings") }),
  (plan, { name = plan.name, pack = plan.pack, limits = plan.limits, units = plan.units }) =>
    withFields(plan, { name, pack, units, limits: limits && Object.keys(limits).length > 0 ? limits : null }),
);
