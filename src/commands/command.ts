import type { z } from "zod";
import { InputError, quoted } from "../plan/input-error.ts";
import type { Item } from "../plan/item.ts";
import { indexById, type Plan } from "../plan/plan.ts";

/** One kind of edit. `run` is pure, and throws an `InputError` if it cannot be done. Locks are not its concern. */
export interface CommandKind<S extends z.ZodType> {
  schema: S;
  run(plan: Plan, command: z.infer<S>): Plan;
}

export const defineCommand = <S extends z.ZodType>(schema: S, run: CommandKind<S>["run"]): CommandKind<S> => ({
  schema,
  run,
});

export function findItems(plan: Plan, ids: string[]): Item[] {
  const items = indexById(plan.items);
  return [...new Set(ids)].map((id) => {
    const item = items.get(id);
    if (!item) throw new InputError(`The plan has no item with the id ${quoted(id)}.`);
    return item;
  });
}

export function replaceItems(plan: Plan, items: Item[]): Plan {
  const replacements = indexById(items);
  return { ...plan, items: plan.items.map((item) => replacements.get(item.id) ?? item) };
}

/** A record with some fields set. A null or undefined value takes its field away. */
export const withFields = <T extends object>(record: T, fields: Record<string, unknown>): T =>
  Object.fromEntries(
    Object.entries({ ...record, ...fields }).filter(([, value]) => value !== null && value !== undefined),
  ) as T;
