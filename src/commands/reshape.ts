import { z } from "zod";
import {
  direction,
  distance,
  dot,
  nearestOnSegment,
  type Point,
  rotate,
  subtract,
  tenthPoint,
} from "../geometry/point.ts";
import { edgesOf, type Segment, segmentsOf } from "../geometry/polygon.ts";
import { placed } from "../geometry/shape.ts";
import { type Doorway, doorways, isInOutline } from "../plan/doorways.ts";
import { id, outline, polyline } from "../plan/fields.ts";
import { InputError } from "../plan/input-error.ts";
import { type Item, nameOf } from "../plan/item.ts";
import type { Door } from "../plan/items/door.ts";
import type { Plan } from "../plan/plan.ts";
import { defineCommand, findItems, replaceItems } from "./command.ts";
import { hungAlong, hungOnNearest } from "./hang-doors.ts";

const hasLength = (run: Segment): boolean => distance(...run) > 0;

/**
 * Where a door goes when its host's corners move. It keeps its distance from an end that stayed, or else its share
 * of the run. If corners came or went, or the run swung right round, it goes to the nearest place.
 */
function follow({ door, centre }: Doorway, before: Segment[], after: Segment[]): Door {
  const holds = (run: Segment): boolean => hasLength(run) && distance(centre, nearestOnSegment(centre, ...run)) < 0.1;
  const index = before.findIndex(holds);
  const [old, run] = [before[index], after[index]];
  const stayed = (end: 0 | 1): boolean => distance(old[end], run[end]) === 0;
  const isSameRun = before.length === after.length && hasLength(run) && dot(direction(...old), direction(...run)) > 0.5;
  if (!isSameRun) return after.some(holds) ? door : hungOnNearest(door, after.filter(hasLength));
  if (stayed(0) && stayed(1)) return door;
  const [offset, length] = [distance(old[0], centre), distance(...run)];
  if (stayed(0)) return hungAlong(door, run, offset);
  if (stayed(1)) return hungAlong(door, run, length - distance(centre, old[1]));
  return hungAlong(door, run, (offset * length) / distance(...old));
}

/** Replaces the room's outline. Its doors follow. */
export const setOutline = defineCommand(z.strictObject({ type: z.literal("outline"), outline }), (plan, command) => {
  const [before, after] = [edgesOf(plan.room.outline), edgesOf(command.outline)];
  const doors = [...doorways(plan).values()].filter(isInOutline).map((doorway) => follow(doorway, before, after));
  return replaceItems({ ...plan, room: { ...plan.room, outline: command.outline } }, doors);
});

/** The corners that `reshape` replaces, in the plan's frame; undefined for an item that has none. */
export function cornersOf(item: Item): Point[] | undefined {
  if ("corners" in item) return item.corners.map((corner) => tenthPoint(placed(item, corner)));
  return "points" in item ? item.points : "outline" in item ? item.outline : undefined;
}

function reshaped(plan: Plan, item: Item, points: Point[]): Plan {
  if ("outline" in item) return replaceItems(plan, [{ ...item, outline: points }]);
  if ("corners" in item) {
    const own = (point: Point): Point => tenthPoint(rotate(subtract(point, [item.x, item.y]), -(item.rotation ?? 0)));
    return replaceItems(plan, [{ ...item, corners: points.map(own) }]);
  }
  if (item.type !== "wall") throw new InputError(`${nameOf(item)} has no corners to move. Resize it instead.`);
  const [before, after] = [segmentsOf(item.points), segmentsOf(points)];
  const doors = [...doorways(plan).values()]
    .filter((doorway) => !isInOutline(doorway) && doorway.host.id === item.id)
    .map((doorway) => follow(doorway, before, after));
  return replaceItems(plan, [{ ...item, points }, ...doors]);
}

/** Replaces the corners of a wall, zone, raised area or custom shape. A wall's doors follow. */
export const reshape = defineCommand(
  z.strictObject({ type: z.literal("reshape"), id, points: polyline }),
  (plan, { id, points }) => reshaped(plan, findItems(plan, [id])[0], points),
);
