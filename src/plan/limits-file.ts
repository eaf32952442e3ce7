import { z } from "zod";
import { checked, InputError } from "./input-error.ts";
import { LIMIT_NAMES } from "./limits.ts";
import { parseJson } from "./parse.ts";
import { type Plan, planSchema } from "./plan.ts";

export type OwnLimits = NonNullable<Plan["limits"]>;

export const MOST_LIMITS_BYTES = 1_000_000;

const FORMAT = "floorproof-limits";

const fileSchema = z.strictObject({
  format: z.literal(FORMAT),
  version: z.literal(1),
  limits: planSchema.shape.limits.unwrap(),
});

/** In millimetres. No real limit is shorter, while one typed in metres nearly always is, and would pass anything. */
const SHORTEST = 10;

/** Reads a venue's own limits, as `formatLimits` writes them. Throws an `InputError` that names the cause. */
export function parseLimits(text: string): OwnLimits {
  const file = parseJson(text, MOST_LIMITS_BYTES);
  if (Object(file).format !== FORMAT) {
    throw new InputError(`This is not a file of limits: it does not say "format": "${FORMAT}".`);
  }
  const { limits } = checked(fileSchema, file, "The file");
  for (const [name, length] of Object.entries(limits)) {
    if (length > 0 && length < SHORTEST) {
      throw new InputError(
        `limits.${name} is ${length}. Limits are in millimetres: for ${length} m, write ${Math.round(length * 1000)}.`,
      );
    }
  }
  return limits;
}

/** In a fixed order, so that two venues' files compare well. */
export function formatLimits(own: OwnLimits): string {
  const limits = Object.fromEntries(LIMIT_NAMES.map((name) => [name, own[name]]));
  return `${JSON.stringify({ format: FORMAT, version: 1, limits }, null, 2)}\n`;
}
