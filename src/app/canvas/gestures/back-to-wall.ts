import type { Scene } from "../../../drawing/scene.ts";
import { degreesOf, direction, distance, nearestOnSegment, type Point } from "../../../geometry/point.ts";
import { clockwise, edgesOf, type Segment } from "../../../geometry/polygon.ts";
import { type Item, moved } from "../../../plan/item.ts";

/**
 * A counter that is put down by an outer wall turns its back to it, so that its station is in the room. Anything
 * else comes back as it is.
 */
export function backToWall({ plan }: Scene, items: Item[], at: Point): Item[] {
  const [counter, station, ...others] = items;
  if (!("x" in counter) || station?.type !== "station" || station.attachedTo !== counter.id || others.length > 0)
    return items;
  const about: Point = [counter.x, counter.y];
  const front: Point = [station.x, station.y];
  const awayFrom = (run: Segment): number => distance(at, nearestOnSegment(at, ...run));
  const [wall] = edgesOf(clockwise(plan.room.outline)).sort((a, b) => awayFrom(a) - awayFrom(b));
  if (awayFrom(wall) >= 2 * distance(about, front)) return items;
  const turn = degreesOf(direction(...wall)) + 90 - degreesOf(direction(about, front));
  return items.map((item) => moved(item, { turn, about }));
}
