import { hungAlong } from "../../../commands/hang-doors.ts";
import type { Scene } from "../../../drawing/scene.ts";
import { boxOf } from "../../../geometry/box.ts";
import {
  degreesOf,
  direction,
  distance,
  leftOf,
  nearestOnSegment,
  type Point,
  step,
  tenthPoint,
} from "../../../geometry/point.ts";
import { clockwise, edgesOf, type Segment } from "../../../geometry/polygon.ts";
import type { Pose } from "../../../geometry/shape.ts";
import { doorHosts } from "../../../plan/doorways.ts";
import type { Item } from "../../../plan/item.ts";
import type { Climb } from "../../../plan/items/climb.ts";
import type { Door } from "../../../plan/items/door.ts";
import { roundTo, snapSpacing } from "../grid.ts";
import { type Pointer, reachOf, type Tape } from "./gesture.ts";

/** Where an item sits on the line that holds it, and how far it is from that line's ends. */
export interface Attachment {
  pose: Pose;
  tapes: Tape[];
}

const awayFrom = (run: Segment, at: Point): number => distance(at, nearestOnSegment(at, ...run));

function nearestRun(runs: Segment[], at: Point): Segment | undefined {
  return runs.sort((a, b) => awayFrom(a, at) - awayFrom(b, at))[0];
}

/** How far along a run the middle of something `width` wide goes: to the run's middle, or a round way from an end. */
function offsetAlong(scene: Scene, run: Segment, width: number, pointer: Pointer): number {
  const length = distance(...run);
  const wanted = distance(run[0], nearestOnSegment(pointer.at, ...run));
  const spacing = pointer.free ? 0.1 : snapSpacing(pointer.zoom, scene.units);
  if (width >= length || (!pointer.free && Math.abs(wanted - length / 2) <= reachOf(pointer))) return length / 2;
  const fromEnd = Math.max(0, roundTo(Math.min(wanted, length - wanted) - width / 2, spacing)) + width / 2;
  return wanted < length / 2 ? fromEnd : length - fromEnd;
}

function tapesAlong([from, to]: Segment, middle: Point, width: number, aside: number): Tape[] {
  const along = direction(from, to);
  const beside = (point: Point): Point => step(point, leftOf(along), -aside);
  const spans: Segment[] = [
    [beside(from), beside(step(middle, along, -width / 2))],
    [beside(step(middle, along, width / 2)), beside(to)],
  ];
  return spans.map((span) => ({ span, length: distance(...span) })).filter(({ length }) => length >= 1);
}

/** A door is always in a wall: the nearest that is long enough, if any is. */
function inWall(scene: Scene, door: Door, pointer: Pointer): Attachment | undefined {
  const runs = doorHosts(scene.plan).map(({ run }) => run);
  const longEnough = runs.filter((run) => distance(...run) >= door.width);
  const run = nearestRun(longEnough.length > 0 ? longEnough : runs, pointer.at);
  if (!run) return undefined;
  const { x, y } = hungAlong(door, run, offsetAlong(scene, run, door.width, pointer));
  return { pose: { x, y }, tapes: tapesAlong(run, [x, y], door.width, 20 / pointer.zoom) };
}

/** A ramp or steps near a raised area stands outside it, with its top against the edge. */
function atEdge(scene: Scene, climb: Climb, pointer: Pointer): Attachment | undefined {
  const reach = climb.depth / 2 + 4 * reachOf(pointer);
  const edges = scene.index
    .near(boxOf([pointer.at]), reach)
    .flatMap(({ item }) => (item.type === "platform" ? edgesOf(clockwise(item.outline)) : []));
  const run = nearestRun(edges, pointer.at);
  if (!run || pointer.free || awayFrom(run, pointer.at) > reach) return undefined;
  const along = direction(...run);
  const top = step(run[0], along, offsetAlong(scene, run, climb.width, pointer));
  const [x, y] = tenthPoint(step(top, leftOf(along), climb.depth / 2));
  const rotation = (Math.round(degreesOf(along) * 1e4) / 1e4 + 180) % 360;
  return { pose: { x, y, rotation }, tapes: tapesAlong(run, top, climb.width, 20 / pointer.zoom) };
}

/** Where an item that belongs on a line goes, when its centre is wanted at the pointer. Undefined for the rest. */
export function attach(scene: Scene, item: Item, pointer: Pointer): Attachment | undefined {
  if (item.type === "door") return inWall(scene, item, pointer);
  return item.type === "ramp" || item.type === "steps" ? atEdge(scene, item, pointer) : undefined;
}
