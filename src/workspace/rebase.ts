import { withFields } from "../commands/command.ts";
import { guardOf } from "../commands/guard.ts";
import { unseated } from "../commands/seat.ts";
import type { Assignment } from "../plan/crew.ts";
import { freshIds } from "../plan/fresh.ts";
import { type Change, changedFields, LISTS, type Patch, POSE, same } from "../plan/patch.ts";
import type { Plan } from "../plan/plan.ts";
import { keyOf, realChanges, withChanges } from "./changes.ts";
import { referencesOf, withReferences } from "./references.ts";

/** Fields that mean something only together. */
const WHOLES = [[...POSE], ["table", "seat"], ["shift", "worker"], ["date", "start", "end"]];

function fieldsOf({ before, after }: Change): string[] {
  const fields = changedFields(Object(before), Object(after));
  return [...fields, ...WHOLES.filter((whole) => whole.some((field) => fields.includes(field))).flat()];
}

const recordsOf = (plan: Plan): Map<string, object> =>
  new Map(LISTS.flatMap((of) => (plan[of] ?? []).map((record) => [keyOf({ of, id: record.id }), record] as const)));

/** Tells the changes that would put someone on a shift twice. */
function repeatsIn({ assignments = [] }: Plan): (change: Change) => boolean {
  const placeOf = ({ shift, worker }: Assignment): string => JSON.stringify([shift, worker]);
  const counts = new Map<string, number>();
  for (const place of assignments.map(placeOf)) counts.set(place, (counts.get(place) ?? 0) + 1);
  return ({ of, after }) => of === "assignments" && after !== undefined && (counts.get(placeOf(after)) ?? 0) > 1;
}

/** Carries patches over to a plan that they were not made against, field by field. */
export class Rebase {
  /** The changes that could not be carried over. */
  readonly lost: Change[] = [];
  readonly #edits: Map<string, Change>;
  /** New ids, by key, for added records whose own have been taken meanwhile. */
  readonly #ids = new Map<string, string>();

  /** `edits` is what a person has done meanwhile. Where it changed the same field, it stands. */
  constructor(edits: Patch = []) {
    this.#edits = new Map(edits.map((change) => [keyOf(change), change]));
  }

  /** The key that a change has once it is carried over. */
  keyFor(change: { of: Change["of"]; id: string }): string {
    return keyOf({ of: change.of, id: this.#ids.get(keyOf(change)) ?? change.id });
  }

  onto(plan: Plan, patch: Patch): Plan {
    const records = recordsOf(plan);
    const fresh = freshIds(withChanges(plan, patch));
    for (const change of patch) {
      const taken = !change.before && records.get(keyOf(change));
      if (taken && !same(taken, change.after)) this.#ids.set(keyOf(change), fresh(change.id.replace(/-\d+$/, "")));
    }
    const guard = guardOf(plan, "agent");
    const carried = new Map<Change, Change>();
    for (const change of realChanges(patch)) {
      const next = this.#carried(change, change.of === "plan" ? plan[change.id] : records.get(this.keyFor(change)));
      if (next && !guard(next)) carried.set(change, next);
      else this.lost.push(change);
    }
    return this.#withoutLooseEnds(plan, carried);
  }

  #carried(change: Change, now: unknown): Change | undefined {
    const id = this.#ids.get(keyOf(change)) ?? change.id;
    const after = withReferences(change, "after", (key, id) => this.#ids.get(key) ?? id);
    const to = (after: unknown): Change => ({ of: change.of, id, before: now, after }) as Change;
    const edit = this.#edits.get(keyOf(change));
    if (change.of === "plan") return edit && !same(now, after) ? undefined : to(after);
    if (!after) return to(undefined);
    if (!change.before) return to({ ...after, id });
    const edited = edit ? fieldsOf(edit) : [];
    const wanted = fieldsOf(change).map((field) => [field, Object(after)[field]] as const);
    if (!now || wanted.some(([field, value]) => edited.includes(field) && !same(value, Object(now)[field]))) return;
    return to(withFields(now, Object.fromEntries(wanted)));
  }

  /** Leaves out the changes that name what is not there or repeat what is, and the removals of what is still named. */
  #withoutLooseEnds(plan: Plan, carried: Map<Change, Change>): Plan {
    for (;;) {
      const next = withChanges(plan, [...carried.values()]);
      const records = recordsOf(next);
      const named = new Set([
        ...LISTS.flatMap((of) => (next[of] ?? []).flatMap((after) => referencesOf({ of, after } as Change, "after"))),
        ...referencesOf({ of: "plan", id: "journeys", after: next.journeys }, "after"),
      ]);
      const isRepeat = repeatsIn(next);
      const unfounded = [...carried].filter(([, change]) =>
        change.after ? isRepeat(change) || referencesOf(change, "after").some((key) => !records.has(key)) : false,
      );
      const loose =
        unfounded.length > 0 ? unfounded : [...carried].filter(([, each]) => !each.after && named.has(keyOf(each)));
      if (loose.length === 0) return next;
      for (const [original, change] of loose) {
        this.lost.push(original);
        // A new guest is still wanted when their table has gone.
        if (change.of === "guests" && !change.before && change.after) {
          carried.set(original, { ...change, after: unseated(change.after) });
        } else carried.delete(original);
      }
    }
  }
}
