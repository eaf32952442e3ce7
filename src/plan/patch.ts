import type { Assignment, Shift, Worker } from "./crew.ts";
import type { Item } from "./item.ts";
import type { Guest, SeatingRule } from "./people.ts";
import type { Plan } from "./plan.ts";

interface Records {
  items: Item;
  guests: Guest;
  rules: SeatingRule;
  workers: Worker;
  shifts: Shift;
  assignments: Assignment;
}
export type ListName = keyof Records;
export const LISTS: ListName[] = ["items", "guests", "rules", "workers", "shifts", "assignments"];

/** A record before and after. An added or removed record has its place in the list, so undo restores the very file. */
export type RecordChange<L extends ListName = ListName> = {
  [K in L]: { of: K; id: string; before?: Records[K]; after?: Records[K]; index?: number };
}[L];

/** A top-level field before and after. A list of records is a field only in coming or going, and then stands as `[]`. */
export type FieldChange = { [K in keyof Plan]-?: { of: "plan"; id: K; before?: Plan[K]; after?: Plan[K] } }[keyof Plan];

export type Change = RecordChange | FieldChange;

/** The one description of an edit, in plain JSON: undo, ghosts and a proposal's hash all come from it. */
export type Patch = Change[];

/** Whether two JSON values are equal, whatever the order of their keys. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  const [ours, theirs] = [a, b] as Record<string, unknown>[];
  const keys = Object.keys(ours);
  return (
    keys.length === Object.keys(theirs).length &&
    keys.every((key) => Object.hasOwn(theirs, key) && same(ours[key], theirs[key]))
  );
}

export const POSE = new Set(["x", "y", "rotation"]);

/** The fields in which two versions of a record differ. */
export function changedFields(before: object, after: object): string[] {
  const [was, now] = [before, after] as Record<string, unknown>[];
  return Object.keys({ ...was, ...now }).filter((field) => !same(was[field], now[field]));
}

/** Leaves out a missing side, where JSON would. */
const sides = <T>(before: T | undefined, after: T | undefined): { before?: T; after?: T } => ({
  ...(before !== undefined && { before }),
  ...(after !== undefined && { after }),
});

/** What changed between two plans. Records that both hold are taken to keep their order. */
export function diff(before: Plan, after: Plan): Patch {
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])].sort() as (keyof Plan)[];
  const field = (plan: Plan, key: keyof Plan): unknown =>
    plan[key] && LISTS.includes(key as ListName) ? [] : plan[key];
  const fields = keys
    .filter((id) => !same(field(before, id), field(after, id)))
    .map((id) => ({ of: "plan", id, ...sides<unknown>(field(before, id), field(after, id)) }));
  return [...fields, ...LISTS.flatMap((list) => diffList(list, before[list], after[list]))] as Patch;
}

function diffList(of: ListName, before: Records[ListName][] = [], after: Records[ListName][] = []): RecordChange[] {
  if (before === after) return [];
  const changes = [];
  const gone = new Map(before.map((record, index) => [record.id, index]));
  for (const [index, record] of after.entries()) {
    const old = before[gone.get(record.id) ?? -1];
    gone.delete(record.id);
    if (!same(old, record)) changes.push({ of, id: record.id, ...sides(old, record), ...(old ? {} : { index }) });
  }
  for (const [id, index] of gone) changes.push({ of, id, before: before[index], index });
  return changes as RecordChange[];
}

export const invert = (patch: Patch): Patch =>
  patch.map(({ before, after, ...place }) => ({ ...place, ...sides<unknown>(after, before) }) as Change);

export const changesTo = <L extends ListName>(patch: Patch, list: L): RecordChange<L>[] =>
  patch.filter((change) => change.of === list) as RecordChange<L>[];

/** The plan after a patch that was made against it. What the patch does not touch keeps its identity. */
export function applyPatch(plan: Plan, patch: Patch): Plan {
  const next: Record<string, unknown> = { ...plan };
  for (const { of, id, after } of patch) {
    if (of !== "plan") continue;
    if (after === undefined) delete next[id];
    else next[id] = after;
  }
  for (const list of LISTS) {
    const changes = changesTo(patch, list);
    if (changes.length > 0 && next[list]) next[list] = applyToList(plan[list] ?? [], changes);
  }
  return next as Plan;
}

function applyToList(records: Records[ListName][], changes: RecordChange[]): Records[ListName][] {
  const replaced = new Map(changes.filter(({ before }) => before).map(({ id, after }) => [id, after]));
  const added = new Map(changes.filter(({ before }) => !before).map(({ index, after }) => [index, after]));
  const kept = records
    .map((record) => (replaced.has(record.id) ? replaced.get(record.id) : record))
    .filter((record) => record !== undefined);
  if (added.size === 0) return kept;
  let taken = 0;
  return Array.from({ length: kept.length + added.size }, (_, index) => added.get(index) ?? kept[taken++]);
}
