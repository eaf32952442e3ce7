import { counted, listed } from "../audit/words.ts";
import { unseated } from "../commands/seat.ts";
import { groupsOf } from "../plan/groups.ts";
import { type Item, nameOf } from "../plan/item.ts";
import { isCarried, itemAction } from "../plan/item-words.ts";
import { applyPatch, changesTo, type FieldChange, type Patch, same } from "../plan/patch.ts";
import { indexById, type Plan } from "../plan/plan.ts";
import { keyOf, realChanges } from "./changes.ts";
import { crewLines, partsOfCrew, rotaLine } from "./crew-lines.ts";
import { dependencies } from "./dependencies.ts";
import { journeyLine } from "./journey-line.ts";
import { guestLines, ruleLines, UNSEATED } from "./people-lines.ts";
import { BUILDING, itemWeakening } from "./weakening.ts";

export interface Wording {
  /** The key of its change, such as `items:t4`. */
  id: string;
  name: string;
  /** Follows the name: "moves 140 mm right". */
  action: string;
  /** Diets, needs, notes and the like. For the screen alone: never give it to an agent. */
  detail?: string;
  /** Why it weakens the checks, if it does. For the screen alone, too. */
  weakens?: string;
}

/** One change of a proposal, for whoever reviews it. */
export interface Line extends Wording {
  reason?: string;
  /** The keys of its change and of those that are only part of it, such as a desk's station. */
  covers: string[];
  /** The ids of the lines that it cannot do without. */
  needs: string[];
}

function fieldLine(change: FieldChange, plan: Plan, proposed: Plan): Wording {
  const id = keyOf(change);
  if (change.id === "room") {
    return same(change.before?.outline, change.after?.outline)
      ? { id, name: "The room", action: "is locked" }
      : { id, name: "The room", action: "has its corners moved", weakens: BUILDING };
  }
  if (change.id === "journeys") return { id, ...journeyLine(plan, proposed) };
  if (change.id === "rota") return rotaLine(change);
  if (change.id === "name") return { id, name: "The plan", action: `is renamed ${change.after}` };
  if (change.id === "units") return { id, name: "The plan", action: `shows ${change.after ?? "metric"} lengths` };
  return { id, name: `The plan's ${change.id} section`, action: "changes", weakens: "The checks may rest on it." };
}

/** For each change that is only part of an item's, that item's key. */
function partsOfItems(patch: Patch): Map<string, string> {
  const items = indexById(changesTo(patch, "items"));
  const owners = new Map<string, string>();
  for (const change of items.values()) {
    const desk = change.before?.type === "station" && change.before.attachedTo;
    if (desk && isCarried(change, items)) owners.set(keyOf(change), keyOf({ of: "items", id: desk }));
  }
  for (const change of changesTo(patch, "guests")) {
    const table = items.get(change.before?.table ?? "");
    const onlyLosesIt = table && !table.after && change.before && same(change.after, unseated(change.before));
    if (onlyLosesIt) owners.set(keyOf(change), keyOf(table));
  }
  return owners;
}

function itemLines(plan: Plan, patch: Patch, parts: Map<string, string[]>): Wording[] {
  const weakening = itemWeakening(plan);
  return changesTo(patch, "items").map((change) => {
    const { before, after } = change;
    const guests = after ? 0 : (parts.get(keyOf(change))?.length ?? 0);
    const action = itemAction(change, plan.units);
    return {
      id: keyOf(change),
      name: nameOf((before ?? after) as Item),
      action: guests ? listed([action, `unseats ${counted(guests, "guest")}`]) : action,
      weakens: weakening(before, after) ?? (guests ? UNSEATED : undefined),
    };
  });
}

/** A patch in words, with the lines that weaken the checks first. Each change is covered by exactly one line. */
export function linesOf(plan: Plan, patch: Patch): Line[] {
  const proposed = applyPatch(plan, patch);
  const owners = new Map([...partsOfItems(patch), ...partsOfCrew(patch)]);
  const parts = groupsOf(owners.keys(), (part) => owners.get(part));
  const needs = dependencies(plan, proposed, patch);

  const lines = [
    ...realChanges(patch).flatMap((change) => (change.of === "plan" ? fieldLine(change, plan, proposed) : [])),
    ...itemLines(plan, patch, parts),
    ...guestLines(plan, patch),
    ...ruleLines(plan, proposed, patch),
    ...crewLines(plan, patch),
  ]
    .filter(({ id }) => !owners.has(id))
    .map((wording) => {
      const covers = [wording.id, ...(parts.get(wording.id) ?? [])];
      const needed = new Set(covers.flatMap((key) => needs.get(key) ?? []).map((key) => owners.get(key) ?? key));
      needed.delete(wording.id);
      return { ...wording, covers, needs: [...needed] };
    });
  return [...lines.filter((line) => line.weakens), ...lines.filter((line) => !line.weakens)];
}
