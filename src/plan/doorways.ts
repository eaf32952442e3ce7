import { BoxIndex, boxOf } from "../geometry/box.ts";
import { gap } from "../geometry/gap.ts";
import { cut, mapIntervals } from "../geometry/intervals.ts";
import {
  between,
  degreesOf,
  direction,
  distance,
  dot,
  leftOf,
  nearestOnSegment,
  type Point,
  scale,
  step,
  subtract,
} from "../geometry/point.ts";
import { clockwise, edgesOf, type Segment } from "../geometry/polygon.ts";
import { rectangle, type Shape, shape } from "../geometry/shape.ts";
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
  /** The stretch of each wall or edge that the door opens: several where it spans a bend, or walls lie on each other. */
  pierced: DoorHost[];
  /** The door's `width`, less any of it that overhangs its wall or that another wall runs into. */
  clear: number;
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
    const frame = { door, host, centre, along, inward: scale(leftOf(along), -1), thickness };
    found.set(door.id, { ...frame, ...opening(frame, holding, hosts.near(boxOf([at]), door.width)) });
  }
  return found;
}

function opening(
  { door, centre, along, thickness }: Omit<Doorway, "pierced" | "clear">,
  holding: DoorHost[],
  near: DoorHost[],
): Pick<Doorway, "pierced" | "clear"> {
  const half = door.width / 2;
  const offset = (point: Point): number => dot(subtract(point, centre), along);
  const runsAlong = ({ run }: DoorHost): boolean => Math.abs(dot(direction(...run), along)) > 0.8;
  const chain = new Set(holding.filter(runsAlong));
  for (const { run } of chain) {
    const ends = run.filter((end) => Math.abs(offset(end)) < half);
    const joins = (other: DoorHost): boolean =>
      other.run.some((point) => ends.some((end) => distance(point, end) <= REACH));
    for (const other of near) if (runsAlong(other) && joins(other)) chain.add(other);
  }
  const pierced = [...chain].map((host): DoorHost => {
    const [a, b] = host.run.map(offset);
    const at = (end: number): Point => between(...host.run, (Math.max(-half, Math.min(half, end)) - a) / (b - a));
    return { ...host, run: [at(a), at(b)] };
  });

  const offsets = pierced.flatMap(({ run }) => run.map(offset));
  const free = [Math.min(...offsets), Math.max(...offsets)];
  const threshold = shape([step(centre, along, -half), step(centre, along, half)]);
  for (const other of near) {
    if (other.thickness === 0 || runsAlong(other)) continue;
    const { width, cores } = gap(threshold, shape(other.run));
    if (width > thickness / 2 + REACH) continue;
    cut(free, offset(cores[1]) - other.thickness / 2, offset(cores[1]) + other.thickness / 2);
  }
  return { pierced, clear: Math.max(0, ...mapIntervals(free, (from, to) => to - from)) };
}

/** The floor that stays free in front of a door, from the face of its wall: on both sides, unless it is in the outline. */
export function apronOf(doorway: Doorway, depth: number): Shape[] {
  const { door, centre, along, inward, thickness } = doorway;
  const [x, y] = isInOutline(doorway) ? step(centre, inward, (thickness / 2 + depth) / 2) : centre;
  const across = isInOutline(doorway) ? thickness / 2 + depth : thickness + 2 * depth;
  return [rectangle({ x, y, rotation: degreesOf(along) }, door.width, across)];
}
