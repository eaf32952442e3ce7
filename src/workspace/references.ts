import type { Change, ListName } from "../plan/patch.ts";
import { keyOf } from "./changes.ts";

/** The fields in which a record or a journey names others, and the list that those are in. */
const NAMING = new Map<string, ListName>([
  ...["table", "attachedTo", "tables", "items", "stops", "at"].map((field) => [field, "items"] as const),
  ...["guests", "group", "from"].map((field) => [field, "guests"] as const),
  ["worker", "workers"],
  ["shift", "shifts"],
]);

type Rename = (key: string, id: string) => string;

function renamedIn(record: object, rename: Rename): object {
  const copy: Record<string, unknown> = { ...record };
  for (const field in copy) {
    const [of, value] = [NAMING.get(field), copy[field]];
    if (!of) continue;
    const renamed = (id: unknown): unknown => (typeof id === "string" ? rename(keyOf({ of, id }), id) : id);
    copy[field] = Array.isArray(value) ? value.map(renamed) : renamed(value);
  }
  return copy;
}

/** One side of a change, with each id that it names put through `rename`. */
export function withReferences(change: Change, side: "before" | "after", rename: Rename): unknown {
  if (change.of !== "plan") return change[side] && renamedIn(change[side], rename);
  return change.id === "journeys" ? change[side]?.map((journey) => renamedIn(journey, rename)) : change[side];
}

/** The keys of the records that one side of a change names. */
export function referencesOf(change: Change, side: "before" | "after"): string[] {
  const keys: string[] = [];
  withReferences(change, side, (key, id) => {
    keys.push(key);
    return id;
  });
  return keys;
}
