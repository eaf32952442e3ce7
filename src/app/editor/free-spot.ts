import { limitsOf } from "../../audit/packs.ts";
import { type Box, BoxIndex, boxAround, boxCentre, boxOf } from "../../geometry/box.ts";
import { gap } from "../../geometry/gap.ts";
import { add, between, distance, type Point, subtract } from "../../geometry/point.ts";
import { contains, edgesOf } from "../../geometry/polygon.ts";
import { disc, rectangle, type Shape, shape } from "../../geometry/shape.ts";
import { apronOf, doorHosts, doorways } from "../../plan/doorways.ts";
import { boundsOf, footprintOf, type Item, presenceOf } from "../../plan/item.ts";
import type { Door } from "../../plan/items/door.ts";
import { itemsOf, type Plan } from "../../plan/plan.ts";

/** The search tries a square of spots this far apart, and this many each way from its middle. */
const PITCH = 250;
const REACH = 60;

export const boundsOfAll = (plan: Plan, items: Item[]): Box =>
  boxAround(items.map((item) => boundsOf(item, limitsOf(plan)["chair-depth"])));

/** Its footprint; a mark such as a note gets a little floor too, so that two are never put on one point. */
const bodyOf = (plan: Plan, item: Item): Shape[] =>
  footprintOf(item, limitsOf(plan)["chair-depth"]).map((part) =>
    part.core.length === 1 && part.radius === 0 ? disc(part.core[0], PITCH) : part,
  );

/** A zone or note may lie under furniture, but one laid exactly on its like could not be seen. */
const canClash = (a: Item, b: Item): boolean =>
  a.type === b.type || (presenceOf(a) !== "marking" && presenceOf(b) !== "marking");

/** Whether items from elsewhere could stand just where they stood, in this room and on top of nothing. */
export function fitInPlace(plan: Plan, items: Item[]): boolean {
  const parts = plan.items.flatMap((other) => bodyOf(plan, other).map((part) => ({ other, part })));
  const taken = new BoxIndex(parts, ({ part }) => part.box);
  const isFree = (item: Item): boolean =>
    bodyOf(plan, item).every((own) =>
      taken.near(own.box).every(({ other, part }) => !canClash(item, other) || gap(own, part).width >= -1),
    );
  const isInside = (item: Item): boolean => contains(plan.room.outline, boxCentre(boundsOf(item, 0)));
  return items.every((item) => (item.type === "door" || isInside(item)) && isFree(item));
}

/** The floor that new items should keep off: walls, what they could clash with, and what must stay clear. */
function claimedFloor(plan: Plan, additions: Item[]): BoxIndex<Shape> {
  const limits = limitsOf(plan);
  const kinds = [...new Map(additions.map((item) => [item.type, item])).values()];
  const claimOf = (item: Item): Shape[] => {
    if (item.type === "station") return [disc([item.x, item.y], limits["turning-space"])];
    const isKeptClear = item.type === "zone" && item.use === "keep-clear";
    return isKeptClear || kinds.some((kind) => canClash(kind, item)) ? bodyOf(plan, item) : [];
  };
  const walls = edgesOf(plan.room.outline).map((edge) => shape(edge));
  const aprons = [...doorways(plan).values()].flatMap((doorway) => apronOf(doorway, limits["door-apron"]));
  return new BoxIndex([...walls, ...aprons, ...plan.items.flatMap(claimOf)], ({ box }) => box);
}

/** The nearest stretch of wall that is wide enough and has no door. A way in or out goes in the outline. */
function freeDoorway(plan: Plan, door: Door, near: Point): Point | undefined {
  const others = new BoxIndex(itemsOf(plan, "door"), ({ x, y, width }) => boxOf([[x, y]], width / 2));
  return doorHosts(plan)
    .filter(({ thickness }) => thickness === 0 || !(door.entrance || door.exit))
    .flatMap(({ run }) => {
      const places = Math.min(REACH, Math.floor(distance(...run) / door.width));
      return Array.from({ length: places }, (_, i) => between(...run, (i + 0.5) / places));
    })
    .sort((a, b) => distance(a, near) - distance(b, near))
    .find((at) => others.near(boxOf([at], door.width / 2)).length === 0);
}

/**
 * How far to shift new items so that they stand on free floor near a point: with a wheelchair route round them if
 * there is room, and on the point itself if there is no room at all.
 */
export function shiftToFreeSpot(plan: Plan, items: Item[], near: Point): Point {
  const [first] = items;
  if (first.type === "door" && items.length === 1) {
    return subtract(freeDoorway(plan, first, near) ?? near, [first.x, first.y]);
  }
  const onGrid = (value: number): number => Math.round(value / PITCH) * PITCH;
  const box = boundsOfAll(plan, items);
  const direct = subtract(near, boxCentre(box));
  const middle: Point = [onGrid(direct[0]), onGrid(direct[1])];
  const steps = Array.from({ length: 2 * REACH + 1 }, (_, i) => (REACH - i) * PITCH);
  const shifts = steps
    .flatMap((across) => steps.map((down) => add(middle, [across, down])))
    .sort((a, b) => distance(a, middle) - distance(b, middle));
  const claimed = claimedFloor(plan, items);
  const fits = (shift: Point, margin: number): boolean => {
    const [x, y] = add(boxCentre(box), shift);
    const floor = rectangle({ x, y }, Math.max(1, box.maxX - box.minX), Math.max(1, box.maxY - box.minY));
    const isClear = (other: Shape): boolean => gap(floor, other).width >= margin;
    return contains(plan.room.outline, [x, y]) && claimed.near(floor.box, margin).every(isClear);
  };
  const nearest = (margin: number): Point | undefined => shifts.find((shift) => fits(shift, margin));
  return nearest(limitsOf(plan)["route-width"]) ?? nearest(0) ?? middle;
}
