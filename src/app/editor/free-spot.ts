import { limitsOf } from "../../audit/packs.ts";
import { type Box, BoxIndex, boxAround, boxCentre, boxOf } from "../../geometry/box.ts";
import { gap } from "../../geometry/gap.ts";
import { add, between, distance, type Point, subtract } from "../../geometry/point.ts";
import { contains, edgesOf } from "../../geometry/polygon.ts";
import { disc, rectangle, type Shape, shape } from "../../geometry/shape.ts";
import { doorHosts } from "../../plan/doorways.ts";
import { boundsOf, footprintOf, type Item, presenceOf } from "../../plan/item.ts";
import type { Door } from "../../plan/items/door.ts";
import { itemsOf, type Plan } from "../../plan/plan.ts";

/** The search tries a square of spots this far apart, and this many each way from its middle. */
const PITCH = 250;
const REACH = 60;

export const boundsOfAll = (plan: Plan, items: Item[]): Box =>
  boxAround(items.map((item) => boundsOf(item, limitsOf(plan)["chair-depth"])));

/** The floor that an item takes, or that must stay clear for its sake. */
function claimOf(plan: Plan, item: Item): Shape[] {
  const limits = limitsOf(plan);
  if (item.type === "station") return [disc([item.x, item.y], limits["turning-space"])];
  if (item.type === "door") return [disc([item.x, item.y], 2 * limits["door-apron"])];
  const takesFloor = presenceOf(item) !== "marking" || (item.type === "zone" && item.use === "keep-clear");
  return takesFloor ? footprintOf(item, limits["chair-depth"]) : [];
}

/** A test of whether the items, shifted, would stand in the room with a margin of clear floor all round. */
export function roomFor(plan: Plan, items: Item[]): (shift: Point, margin: number) => boolean {
  const walls = edgesOf(plan.room.outline).map((edge) => shape(edge));
  const taken = new BoxIndex([...walls, ...plan.items.flatMap((item) => claimOf(plan, item))], ({ box }) => box);
  const box = boundsOfAll(plan, items);
  return (shift, margin) => {
    const [x, y] = add(boxCentre(box), shift);
    const floor = rectangle({ x, y }, Math.max(1, box.maxX - box.minX), Math.max(1, box.maxY - box.minY));
    const isClear = (other: Shape): boolean => gap(floor, other).width >= margin;
    return contains(plan.room.outline, [x, y]) && taken.near(floor.box, margin).every(isClear);
  };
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
  const direct = subtract(near, boxCentre(boundsOfAll(plan, items)));
  const middle: Point = [onGrid(direct[0]), onGrid(direct[1])];
  const steps = Array.from({ length: 2 * REACH + 1 }, (_, i) => (REACH - i) * PITCH);
  const shifts = steps
    .flatMap((across) => steps.map((down) => add(middle, [across, down])))
    .sort((a, b) => distance(a, middle) - distance(b, middle));
  const fits = roomFor(plan, items);
  const nearest = (margin: number): Point | undefined => shifts.find((shift) => fits(shift, margin));
  return nearest(limitsOf(plan)["route-width"]) ?? nearest(0) ?? middle;
}
