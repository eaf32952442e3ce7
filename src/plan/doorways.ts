import { BoxIndex, boxOf } from "../geometry/box.ts";
import { direction, distance, leftOf, nearestOnSegment, type Point, scale } from "../geometry/point.ts";
import { clockwise, edgesOf, type Segment } from "../geometry/polygon.ts";
import type { Door } from "./items/door.ts";
import { runsOf } from "./items/wall.ts";
import { byId, itemsOf, type Plan, ROOM } from "./plan.ts";

/** A straight stretch of the outline, or of a wall's centre line, that can hold a door. */
export interface DoorHost {
  /** The wall's id, or `ROOM`. */
  id: string;
  run: Segment;
  thickness: number;
}

/** A door in its place. */
export interface Doorway {
  door: Door;
  /** The outline where it holds the door, else the nearest wall. */
  host: DoorHost;
  /** The door's centre, on its host's line. */
  centre: Point;
  along: Point;
  /** Into the room; in a wall, to the right of the way the wall was drawn. */
  inward: Point;
  /** Of the thickest wall that the door passes through; 0 in the bare outline. */
  thickness: number;
}

/** How far a door's centre may lie from its host's line. */
const REACH = 1;

export const doorHosts = (plan: Plan): DoorHost[] => [
  ...edgesOf(clockwise(plan.room.outline)).map((run) => ({ id: ROOM, run, thickness: 0 })),
  ...itemsOf(plan, "wall")
    .sort(byId)
    .flatMap((wall) => runsOf(wall).map((run) => ({ id: wall.id, run, thickness: wall.thickness }))),
];

export const isInOutline = ({ host }: Doorway): boolean => host.thickness === 0;

/** Each door that has a host, by id and in order of id. In a loaded plan that is every door. */
export function doorways(plan: Plan): Map<string, Doorway> {
  const found = new Map<string, Doorway>();
  const hosts = new BoxIndex(doorHosts(plan), ({ run }) => boxOf(run));
  for (const door of itemsOf(plan, "door").sort(byId)) {
    const at: Point = [door.x, door.y];
    const away = ({ run }: DoorHost): number => distance(at, nearestOnSegment(at, ...run));
    const holding = hosts
      .near(boxOf([at]), REACH)
      .filter((host) => away(host) <= REACH + 1e-6)
      .sort((a, b) => Math.sign(a.thickness) - Math.sign(b.thickness) || away(a) - away(b) || byId(a, b));
    if (holding.length === 0) continue;
    const [host] = holding;
    const along = direction(...host.run);
    const thickness = holding.reduce((most, other) => Math.max(most, other.thickness), 0);
    const centre = nearestOnSegment(at, ...host.run);
    found.set(door.id, { door, host, centre, along, inward: scale(leftOf(along), -1), thickness });
  }
  return found;
}
