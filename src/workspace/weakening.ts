import { type Item, isMovable } from "../plan/item.ts";
import { changedFields, POSE } from "../plan/patch.ts";

export const BUILDING = "It changes what the plan says about the building.";
const COSMETIC = new Set(["label", "number", "locked"]);
const OPENS_A_WAY = new Set(["door", "ramp", "steps", "platform"]);

const isChecked = (item: Item): boolean => item.type !== "note" && !(item.type === "zone" && item.use === "area");

function ofRemoval(item: Item): string | undefined {
  if (item.type === "station") return "Its route and turning space would no longer be checked.";
  if (item.type === "zone") return "Furniture would be allowed there.";
  if (item.type === "table" && item.accessible) return "Its wheelchair route would no longer be checked.";
  return isMovable(item) ? undefined : BUILDING;
}

function ofChange(before: Item, after: Item): string | undefined {
  const isHarmless = (field: string): boolean =>
    COSMETIC.has(field) ||
    (POSE.has(field) && isMovable(before)) ||
    (field === "accessible" && !(before.type === "table" && before.accessible));
  const unexplained = changedFields(before, after).filter((field) => !isHarmless(field));
  if (unexplained.length === 0) return undefined;
  if (before.type === "station") return "It changes the point that a wheelchair must reach.";
  if (before.type === "zone") return "It changes the floor that must be kept clear.";
  if (unexplained.includes("accessible")) return ofRemoval(before);
  return isMovable(before) ? "It changes what the plan says about this item, not where it stands." : BUILDING;
}

/**
 * Why a change could win a pass on paper without making the real room any better.
 * Only what is known to be harmless goes unmarked, so a new field or kind of item is marked until it is listed here.
 */
export function weakeningOf(before: Item | undefined, after: Item | undefined): string | undefined {
  if (before && after?.type === before.type) return isChecked(before) ? ofChange(before, after) : undefined;
  // An id can pass from one kind of item to another, which is a removal and an addition.
  const removal = before && isChecked(before) ? ofRemoval(before) : undefined;
  return removal ?? (after && OPENS_A_WAY.has(after.type) ? BUILDING : undefined);
}
