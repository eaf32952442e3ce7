import type { Command } from "../../../commands/dispatch.ts";
import type { Item } from "../../../plan/item.ts";
import type { Plan } from "../../../plan/plan.ts";
import { idsOf } from "../../ids.ts";
import type { LengthRange } from "../../ui/fields/LengthField.tsx";

export interface Accessor<Value> {
  label: string;
  /** Null if it is not set. Undefined for an item that has no such property, which is then not shown. */
  read(item: Item, plan: Plan): Value | null | undefined;
  write(items: Item[], value: Value, plan: Plan): Command[];
  /** Hidden when several items are selected. */
  alone?: boolean;
  /** Takes a whole row. */
  wide?: boolean;
}

/** One exact value of an item: how to show it, read it and change it. */
export type Property =
  | (Accessor<number> & { control: "length"; range?: LengthRange })
  | (Accessor<number> & { control: "count"; min: number; max: number })
  | (Accessor<number> & { control: "angle" })
  | (Accessor<string> & { control: "text" })
  | (Accessor<string> & { control: "choice"; options(plan: Plan): [value: string, label: string][] })
  | (Accessor<boolean> & { control: "flag" });

export const update = (items: Item[], set: Record<string, unknown>): Command => ({
  type: "update",
  ids: idsOf(items),
  set,
});

type Writer = (items: Item[], value: unknown) => Command[];

/** Writes one field as it is. */
export const sets =
  (field: string): Writer =>
  (items, value) => [update(items, { [field]: value })];

/** Writes a field that is left out of the file when it is off or empty. */
export const setsIfAny =
  (field: string): Writer =>
  (items, value) => [update(items, { [field]: value || null })];
