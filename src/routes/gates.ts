import { boxAround } from "../geometry/box.ts";
import { type Gap, gap } from "../geometry/gap.ts";
import { cross, distance, dot, leftOf, type Point, scale, step, subtract } from "../geometry/point.ts";
import { edgesOf } from "../geometry/polygon.ts";
import { clearance } from "../geometry/shape.ts";
import type { Floor, Obstacle } from "./floor.ts";
import { allRims, freeParts, GRAZE, middleOf, type Rim, reachOf } from "./rim.ts";

/** A gap between two obstacles with no third in it. The narrowest point of any route is a gate. */
export interface Gate extends Gap {
  between: [Obstacle, Obstacle];
  /** The centre of the disc that just fits; where the two overlap, a point in both. */
  middle: Point;
}

/** Neighbours looked at, beyond which a floor is a heap and not a layout. Sound halls need a few dozen an obstacle. */
const workLimit = (obstacles: number): number => 2_000_000 + 400 * obstacles;

/**
 * Every gate of a floor. Each obstacle looks outward with ever larger discs until none can touch it: a gate wider
 * than that would have room for one.
 */
export function findGates(floor: Floor): Gate[] {
  const gates: Gate[] = [];
  let work = workLimit(floor.obstacles.length);
  for (const obstacle of floor.obstacles) {
    const { minX, minY, maxX, maxY } = obstacle.box;
    let open = allRims(obstacle);
    let covered = -Infinity;
    let radius = Math.min(1000, Math.max(250, maxX - minX, maxY - minY));
    while (open.length > 0) {
      const near = floor.near(
        covered < 0 ? obstacle.box : boxAround(open.map((rim) => reachOf(rim, radius))),
        covered < 0 ? 2 * radius : GRAZE,
      );
      work -= near.length;
      if (work < 0) throw new RangeError("too many things are heaped together to measure the ways between them");
      addGates(gates, obstacle, near, covered, 2 * radius);
      if (radius >= floor.largestRadius) break;
      open = stillOpen(floor, open, radius, near);
      covered = 2 * radius;
      radius *= 2;
    }
  }
  return gates;
}

function stillOpen(floor: Floor, rims: Rim[], radius: number, near: Obstacle[]): Rim[] {
  const open: Rim[] = [];
  for (const rim of rims) {
    for (const part of freeParts(rim, radius, near)) if (floor.holds(middleOf(part, radius))) open.push(part);
  }
  return open;
}

/** Adds the gates from one obstacle to those of higher rank, if wider than `above` and no wider than `upTo`. */
function addGates(gates: Gate[], own: Obstacle, near: Obstacle[], above: number, upTo: number): void {
  let lastIntruder: Obstacle | undefined;
  for (const other of near) {
    if (other.rank <= own.rank) continue;
    const { width, cores, apart } = gap(own, other);
    if (width <= above || width > upTo) continue;
    const length = distance(cores[0], cores[1]);
    const middle = step(cores[0], apart, (Math.min(own.radius, length) + Math.max(0, length - other.radius)) / 2);
    // A third shape in the gap makes two narrower gaps that close the same way. Among shapes that share a point,
    // the one of lowest rank stands for all.
    const intrudes = (third: Obstacle): boolean =>
      third !== own &&
      third !== other &&
      (width > GRAZE
        ? clearance(third, middle[0], middle[1]) < width / 2 - GRAZE / 4
        : third.rank < own.rank && clearance(third, middle[0], middle[1]) <= 0);
    const intruder = lastIntruder && intrudes(lastIntruder) ? lastIntruder : near.find(intrudes);
    if (intruder) lastIntruder = intruder;
    else gates.push({ width, cores, apart, between: [own, other], middle });
  }
}

/** The two ends of the stretch through a gate over which its sides, measured straight across, are under `width` apart. */
export function extentOf({ between, middle, apart }: Gate, width: number): [Point, Point] {
  const endTowards = (way: Point): Point => {
    const across = (length: number): [number, number] => {
      const at = step(middle, way, length);
      return [faceAlong(between[0], at, scale(apart, -1)), faceAlong(between[1], at, apart)];
    };
    const isNarrow = (length: number): boolean => across(length).reduce((a, b) => a + b) < width;
    let [inside, outside] = [0, 1000];
    while (isNarrow(outside)) [inside, outside] = [outside, 2 * outside];
    while (outside - inside > 0.05) {
      const length = (inside + outside) / 2;
      if (isNarrow(length)) inside = length;
      else outside = length;
    }
    const [behind, ahead] = isNarrow(inside) ? across(inside) : [0, 0];
    return step(step(middle, way, inside), apart, (ahead - behind) / 2);
  };
  return [endTowards(leftOf(apart)), endTowards(scale(leftOf(apart), -1))];
}

/** How far along a line it first meets a disc or a polygon; Infinity if it misses. */
function faceAlong({ core, radius }: Obstacle, from: Point, way: Point): number {
  const corners = core.map((corner): Point => [dot(subtract(corner, from), way), cross(way, subtract(corner, from))]);
  const hits = edgesOf(corners).flatMap(([a, b]) => {
    if (Math.abs(a[1]) <= radius) return a[0] - Math.sqrt(radius * radius - a[1] * a[1]);
    return a[1] * b[1] < 0 ? a[0] + ((b[0] - a[0]) * a[1]) / (a[1] - b[1]) : [];
  });
  return Math.min(...hits);
}
