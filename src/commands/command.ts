import type { z } from "zod";
import { checked } from "../plan/input-error.ts";
import type { Item } from "../plan/item.ts";
import { itemSchema, nameOf } from "../plan/item.ts";
import type { Plan } from "../plan/plan.ts";
import { findRecords, replaceRecords } from "./records.ts";

/** One kind of edit. `run` is pure, and throws an `InputError` if it cannot be done. Locks are not its concern. */
export interface CommandKind<S extends z.ZodType> {
  schema: S;
  run(plan: Plan, command: z.infer<S>): Plan;
}

export const defineCommand = <S extends z.ZodType>(schema: S, run: CommandKind<S>["run"]): CommandKind<S> => ({
  schema,
  run,
});

export const checkedItem = (item: Item): Item => checked(itemSchema, item, nameOf(item));

export const findItems = (plan: Plan, ids: string[]): Item[] => findRecords(plan, "items", ids);

export const replaceItems = (plan: Plan, items: Item[]): Plan => replaceRecords(plan, "items", items);

/** A record with some fields set. A null or undefined value takes its field away. */
export const withFields = <T extends object>(record: T, fields: Record<string, unknown>): T =>
  Object.fromEntries(
    Object.entries({ ...record, ...fields }).filter(([, value]) => value !== null && value !== undefined),
  ) as T;
