import { MAX } from "../plan/fields.ts";
import { InputError, quoted, unknownId } from "../plan/input-error.ts";
import type { ListName } from "../plan/patch.ts";
import { indexById, type Plan } from "../plan/plan.ts";

const NOUNS: Record<ListName, string> = {
  items: "item",
  guests: "guest",
  rules: "rule",
  workers: "worker",
  shifts: "shift",
  assignments: "assignment",
};
type RecordOf<L extends ListName> = NonNullable<Plan[L]>[number];

/** Looks records up by id, and refuses an id that the list does not have. */
export function finder<L extends ListName>(plan: Plan, list: L): (id: string) => RecordOf<L> {
  const records = indexById<RecordOf<L>>(plan[list]);
  return (id) => records.get(id) ?? unknownId(NOUNS[list], id);
}

export const findRecords = <L extends ListName>(plan: Plan, list: L, ids: string[]): RecordOf<L>[] =>
  [...new Set(ids)].map(finder(plan, list));

/** Refuses a command that says two things about one record. */
export function requireDistinct(list: ListName, ids: string[]): void {
  const seen = new Set<string>();
  for (const id of ids) {
    if (seen.has(id)) throw new InputError(`The ${NOUNS[list]} ${quoted(id)} is listed twice. List each once.`);
    seen.add(id);
  }
}

export function addRecords<L extends Exclude<ListName, "items">>(plan: Plan, list: L, additions: RecordOf<L>[]): Plan {
  if (additions.length === 0) return plan;
  const records: RecordOf<L>[] = plan[list] ?? [];
  if (records.length + additions.length > MAX[list]) throw new InputError(`A plan holds at most ${MAX[list]} ${list}.`);
  const taken = new Set(records.map(({ id }) => id));
  for (const { id } of additions) {
    if (taken.has(id)) throw new InputError(`A ${NOUNS[list]} already has the id ${quoted(id)}. Choose another.`);
    taken.add(id);
  }
  return { ...plan, [list]: [...records, ...additions] };
}

/** Puts each record in the place of the one with its id. */
export function replaceRecords<L extends ListName>(plan: Plan, list: L, records: RecordOf<L>[]): Plan {
  const replacements = indexById(records);
  return { ...plan, [list]: plan[list]?.map((record) => replacements.get(record.id) ?? record) };
}

export function removeRecords<L extends ListName>(plan: Plan, list: L, ids: string[]): Plan {
  const gone = new Set(findRecords(plan, list, ids));
  return { ...plan, [list]: plan[list]?.filter((record) => !gone.has(record)) };
}
