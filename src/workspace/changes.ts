import { applyPatch, type Change, changesTo, LISTS, type Patch } from "../plan/patch.ts";
import type { Plan } from "../plan/plan.ts";

/** Names what a change is to, such as `guests:g1`. Ids are unique only within their list. */
export const keyOf = ({ of, id }: { of: Change["of"]; id: string }): string => `${of}:${id}`;

/** A patch without the comings and goings of whole lists, which only follow from those of their records. */
export const realChanges = (patch: Patch): Patch =>
  patch.filter(({ of, id }) => of !== "plan" || !LISTS.some((list) => list === id));

/** The plan after any choice of a patch's changes. What they add goes at the end of its list. */
export function withChanges(plan: Plan, changes: Patch): Plan {
  const next = applyPatch(
    plan,
    realChanges(changes).filter(({ of, before }) => of === "plan" || before),
  );
  for (const list of LISTS) {
    const added = changesTo(changes, list).flatMap(({ before, after }) => (before || !after ? [] : [after]));
    if (added.length > 0) Object.assign(next, { [list]: [...(next[list] ?? []), ...added] });
  }
  return next;
}
