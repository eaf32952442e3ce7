import { z } from "zod";
import { carriers } from "../plan/carry.ts";
import { InputError } from "../plan/input-error.ts";
import { nameOf } from "../plan/item.ts";
import { applyPatch, type Change, diff, same } from "../plan/patch.ts";
import { type Plan, planSchema } from "../plan/plan.ts";
import { defineCommand, withFields } from "./command.ts";
import { type Actor, guardOf } from "./guard.ts";

/** Makes the plan the same as another copy of it, such as a saved version. */
export const replace = defineCommand(
  z.strictObject({ type: z.literal("replace"), plan: planSchema }),
  (_plan, command) => command.plan,
);

function subjectOf(change: Change): string {
  if (change.of === "items" && change.before) return nameOf(change.before);
  if (change.of === "guests" && change.before) return change.before.name;
  return `the ${change.id}`;
}

const onlyUnlocks = ({ before, after }: Change): boolean =>
  typeof after === "object" && same(before, { ...after, locked: true });

/**
 * The command that takes as much from another copy of a plan as `actor` may, and the names of what it leaves as it
 * is. The plan keeps its name and units, and whatever a locked thing carries stays with it.
 */
export function takeFrom(
  copy: Plan,
  plan: Plan,
  actor: Actor,
): { command: z.infer<typeof replace.schema>; withheld: string[] } {
  const patch = diff(plan, withFields(copy, { name: plan.name, units: plan.units }));
  const refused = new Set(patch.filter(guardOf(plan, actor)));
  const withheld = [...refused].filter((change) => !onlyUnlocks(change));
  // Half of one scale and half of another would be a room of the wrong size that says it is confirmed.
  if (patch.some(({ of, id }) => of === "plan" && id === "scale") && withheld.length > 0) {
    const cause = actor === "person" ? "Unlock the room and what is in it first" : "Open it as a plan of its own";
    throw new InputError(`The scale of its drawing differs from this plan's, so it cannot be taken in part. ${cause}.`);
  }
  const held = new Set(withheld.filter(({ of }) => of === "items").map(({ id }) => id));
  const carrier = carriers(plan);
  const isCarried = ({ of, id }: Change): boolean => of === "items" && held.has(carrier.get(id) ?? "");
  const taken = patch.filter((change) => !refused.has(change) && !isCarried(change));
  return { command: { type: "replace", plan: applyPatch(plan, taken) }, withheld: withheld.map(subjectOf) };
}
