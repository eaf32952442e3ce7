import { PACKS } from "../audit/packs.ts";
import { type Item, isAmenity, isMovable, nameOf, presenceOf } from "../plan/item.ts";
import { changedFields, POSE } from "../plan/patch.ts";
import { landmarksOf } from "../plan/people.ts";
import { indexById, journeyStops, type Plan } from "../plan/plan.ts";

export const BUILDING = "It changes what the plan says about the building.";
const COSMETIC = new Set(["label", "number", "locked"]);
const OPENS_A_WAY = new Set(["door", "ramp", "steps", "platform"]);

const MARK = "A journey or a seating rule is measured from it.";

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
 * Why a change to one of a plan's items could win a pass on paper without making the real room any better.
 * Only what is known to be harmless goes unmarked, so a new field or kind of item is marked until it is listed here.
 */
export function itemWeakening(plan: Plan): (before?: Item, after?: Item) => string | undefined {
  const marks = new Set([...journeyStops(plan), ...landmarksOf(plan.rules)]);
  const amenities = indexById(PACKS[plan.pack].amenities ? plan.items.filter(isAmenity) : []);

  /** A note or an area is no real thing, so moving it changes only what is measured. */
  function ofMark(before: Item, after?: Item): string | undefined {
    const isInPlace = after && changedFields(before, after).every((field) => COSMETIC.has(field) || field === "text");
    return marks.has(before.id) && !isInPlace ? MARK : undefined;
  }

  function ofAddition(item: Item): string | undefined {
    // A wall or a column takes floor away from the occupant load.
    if (OPENS_A_WAY.has(item.type) || presenceOf(item) === "structure") return BUILDING;
    const served = item.type === "station" && amenities.get(item.attachedTo ?? "");
    return served ? `A wheelchair would have to reach this point, and no longer ${nameOf(served)} itself.` : undefined;
  }

  return (before, after) => {
    if (before && after?.type === before.type)
      return isChecked(before) ? ofChange(before, after) : ofMark(before, after);
    // An id can pass from one kind of item to another, which is a removal and an addition.
    const removal = before && (isChecked(before) ? ofRemoval(before) : ofMark(before));
    return removal ?? (after && ofAddition(after));
  };
}
