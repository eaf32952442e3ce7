import { listed } from "../audit/words.ts";
import { nameOf } from "../plan/item.ts";
import { changedFields, changesTo, type Patch, type RecordChange } from "../plan/patch.ts";
import type { Guest } from "../plan/people.ts";
import { indexById, type Plan } from "../plan/plan.ts";

export type Namer = (itemId: string) => string;

/** Names the items of a plan, and those that a patch adds to it. */
export function itemNamer(plan: Plan, patch: Patch): Namer {
  const items = indexById([...changesTo(patch, "items").flatMap(({ after }) => after ?? []), ...plan.items]);
  return (id) => {
    const item = items.get(id);
    return item ? nameOf(item) : id;
  };
}

export const guestName = ({ id, before, after }: RecordChange<"guests">): string => (before ?? after)?.name || id;

/** The fields that an action spells out. Any other is a detail. */
export const TOLD_FIELDS = new Set(["id", "name", "table", "seat", "pinned"]);

function describeSeating(before: Partial<Guest>, after: Guest, tableName: Namer): string[] {
  const [from, to] = [before.table, after.table].map((table) => table && tableName(table));
  const seat = after.seat ? `, seat ${after.seat}` : "";
  if (before.table !== after.table) {
    return [from ? (to ? `moves from ${from} to ${to}${seat}` : `is unseated from ${from}`) : `sits at ${to}${seat}`];
  }
  if (before.seat === after.seat) return [];
  return [after.seat ? `takes seat ${after.seat} at ${to}` : `gives up seat ${before.seat} at ${to}`];
}

/** Follows the guest's name. Agents read it, so it never says which of their details changed. */
export function guestAction({ before, after }: RecordChange<"guests">, tableName: Namer): string {
  if (!after) return "leaves the guest list";
  const parts = [
    !before && "joins the guest list",
    before && before.name !== after.name && `is renamed ${after.name}`,
    ...describeSeating(before ?? {}, after, tableName),
    Boolean(before?.pinned) !== Boolean(after.pinned) && (after.pinned ? "is pinned" : "is unpinned"),
  ].filter((part) => typeof part === "string");
  const details = before ? changedFields(before, after).filter((field) => !TOLD_FIELDS.has(field)) : [];
  if (parts.length === 0 || details.some((field) => field !== "imported")) parts.push("has their details changed");
  return listed(parts);
}
