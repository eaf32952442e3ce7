import { toJSONSchema, type z } from "zod";
import { id } from "../plan/fields.ts";
import { remembered } from "../plan/remembered.ts";

/** As much of JSON Schema as zod writes for the tools. */
export interface Schema {
  type?: string;
  description?: string;
  const?: unknown;
  enum?: unknown[];
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  items?: Schema | boolean;
  prefixItems?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
}

const IDLE = 10_000;

/** Bounds that no real request comes near cost a model tokens and tell it nothing. They are still enforced. */
function dropIdleBounds({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  delete jsonSchema.minLength;
  for (const bound of ["minimum", "maximum", "maxItems", "maxLength"] as const) {
    if (Math.abs(jsonSchema[bound] ?? 0) >= IDLE) delete jsonSchema[bound];
  }
  if (jsonSchema.maxLength === id.maxLength) delete jsonSchema.maxLength;
}

/** "Thursday" is taken for a date, so a client must not be told to refuse it. */
function loosenDate({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (jsonSchema.format !== "date") return;
  delete jsonSchema.format;
  delete jsonSchema.pattern;
  jsonSchema.description ??= "As 2027-03-11, or a weekday.";
}

function override(node: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  dropIdleBounds(node);
  loosenDate(node);
}

const written = new WeakMap<z.ZodType, Schema>();

export function jsonSchemaOf(schema: z.ZodType): Schema {
  return remembered(written, schema, () => toJSONSchema(schema, { io: "input", override }) as Schema);
}

/** What a union, or a union of unions, may be. */
export const variantsOf = (schema: Schema): Schema[] => (schema.anyOf ?? schema.oneOf)?.flatMap(variantsOf) ?? [schema];
