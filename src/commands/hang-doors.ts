import { direction, distance, nearestOnSegment, type Point, step, tenthPoint } from "../geometry/point.ts";
import type { Segment } from "../geometry/polygon.ts";
import { type Doorway, doorHosts, doorways } from "../plan/doorways.ts";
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

/** Whether all of a door's opening is on its run, give or take rounding. */
const isWhollyOn = ({ door, centre, host }: Doorway): boolean =>
  host.run.every((end) => distance(end, centre) >= door.width / 2 - 1);

/**
 * An edited plan, with each door that the edit left in mid-air put into the nearest wall, and each that it pushed
 * past a corner drawn back. So a door that is pushed slides.
 */
export function withDoorsHung(before: Plan, edited: Plan): Plan {
  const untouched = new Set(itemsOf(before, "door"));
  const touched = itemsOf(edited, "door").filter((door) => !untouched.has(door));
  if (touched.length === 0) return edited;
  const [hung, runs] = [doorways(edited), doorHosts(edited).map(({ run }) => run)];
  const hang = (door: Door): Door => {
    const doorway = hung.get(door.id);
    if (!doorway) return hungOnNearest(door, runs);
    return isWhollyOn(doorway) ? door : hungOnNearest(door, [doorway.host.run]);
  };
  return replaceItems(edited, touched.map(hang));
}
