import { z } from "zod";
import type { ListName } from "../plan/patch.ts";
import type { Plan } from "../plan/plan.ts";
import { withFields } from "./command.ts";
import { finder, replaceRecords, requireDistinct } from "./records.ts";

type Updating<Shape extends z.ZodRawShape> = {
  [K in keyof Shape]: K extends "id"
    ? Shape[K]
    : Shape[K] extends z.ZodOptional
      ? z.ZodNullable<Shape[K]>
      : z.ZodOptional<Shape[K]>;
};

/** A record's id and some of its fields. Null clears one that it can do without. */
export function updateOf<Shape extends z.ZodRawShape>({
  shape,
}: {
  shape: Shape;
}): z.ZodObject<Updating<Shape>, z.core.$strict> {
  const fields = Object.entries(shape).map(([key, field]) => [
    key,
    key === "id" ? field : field instanceof z.ZodOptional ? field.nullable() : z.optional(field),
  ]);
  return z.strictObject(Object.fromEntries(fields) as Updating<Shape>);
}

export function updateRecords(plan: Plan, list: ListName, updates: { id: string }[]): Plan {
  if (updates.length === 0) return plan;
  requireDistinct(
    list,
    updates.map(({ id }) => id),
  );
  const find = finder(plan, list);
  const given = (update: object): Record<string, unknown> =>
    Object.fromEntries(Object.entries(update).filter(([, value]) => value !== undefined));
  return replaceRecords(
    plan,
    list,
    updates.map((update) => withFields(find(update.id), given(update))),
  );
}
