import { direction, distance, nearestOnSegment, type Point, step, tenthPoint } from "../geometry/point.ts";
import type { Segment } from "../geometry/polygon.ts";
import { doorHosts, doorways } from "../plan/doorways.ts";
import type { Door } from "../plan/items/door.ts";
import { itemsOf, type Plan } from "../plan/plan.ts";
import { replaceItems } from "./command.ts";

/** The door with its centre `offset` along a run, but drawn in until all of its opening is on the run. */
export function hungAlong(door: Door, run: Segment, offset: number): Door {
  const length = distance(...run);
  const margin = Math.min(door.width, length) / 2;
  const [x, y] = tenthPoint(step(run[0], direction(...run), Math.min(Math.max(offset, margin), length - margin)));
  return { ...door, x, y };
}

export function hungOnNearest(door: Door, runs: Segment[]): Door {
  const at: Point = [door.x, door.y];
  const away = (run: Segment): number => distance(at, nearestOnSegment(at, ...run));
  const run = runs.reduce((nearest, other) => (away(other) < away(nearest) ? other : nearest));
  return hungAlong(door, run, distance(run[0], nearestOnSegment(at, ...run)));
}

/** Puts each door that an edit has left in mid-air into the nearest wall, so that a door that is pushed slides. */
export function withDoorsHung(plan: Plan): Plan {
  const hung = doorways(plan);
  const runs = doorHosts(plan).map(({ run }) => run);
  const loose = itemsOf(plan, "door").filter(({ id }) => !hung.has(id));
  return replaceItems(
    plan,
    loose.map((door) => hungOnNearest(door, runs)),
  );
}
