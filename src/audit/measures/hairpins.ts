import { boxOf } from "../../geometry/box.ts";
import { gap, tapeEnds } from "../../geometry/gap.ts";
import { between, cross, direction, distance, dot, leftOf, type Point, scale, step } from "../../geometry/point.ts";
import { segmentsOf, withoutRepeats } from "../../geometry/polygon.ts";
import { clearance, clipped, type Shape } from "../../geometry/shape.ts";
import type { Floor, Obstacle } from "../../routes/floor.ts";

/** A taut route cuts its corners, so it turns a little less than the passage that it follows. In radians. */
const HAIRPIN = (150 * Math.PI) / 180;

/** A route drawn as points strays this far from what it hugs. */
const HUG = 10;

/** A hairpin is taken to lie along a side of what it goes round, if it is within 25° of one. */
const ALONG = Math.cos((25 * Math.PI) / 180);

/** Where a route doubles back round something. */
export interface Hairpin {
  bend: Point[];
  /** Points out of the tip of what it goes round. */
  axis: Point;
  /** The end of what it goes round. */
  tips: { shape: Shape; owner: string }[];
  /** Of the tips together, across the axis. */
  breadth: number;
}

/** The hairpins on a route of some width, round things that may be up to `broadest` across. Tips are cut that deep. */
export function* hairpinsOn(floor: Floor, route: Point[], width: number, broadest: number): Generator<Hairpin> {
  for (const { bend, axis: rough } of sharpBends(route, broadest + width + 2 * HUG)) {
    const hugged = huggedBy(floor, bend, width);
    const sides = hugged.flatMap(({ normals }) => normals.map(leftOf)).filter((side) => dot(side, rough) > ALONG);
    const [axis = rough] = sides.sort((a, b) => dot(b, rough) - dot(a, rough));
    const front = Math.max(...bend.map((point) => dot(point, axis))) - width / 2;
    const tips = hugged.flatMap((one) =>
      clipped(one, scale(axis, -1), broadest - front).map((shape) => ({ shape, owner: one.owner })),
    );
    const edges = tips.flatMap(({ shape: { core, radius } }) =>
      core.flatMap((corner) => [cross(axis, corner) - radius, cross(axis, corner) + radius]),
    );
    if (tips.length > 0) yield { bend, axis, tips, breadth: Math.max(...edges) - Math.min(...edges) };
  }
}

/** The stretches where a route turns through a hairpin between two points that are less than `across` apart. */
function* sharpBends(route: Point[], across: number): Generator<Pick<Hairpin, "bend" | "axis">> {
  const points = withoutRepeats(route);
  const headings = segmentsOf(points).map((leg) => direction(...leg));
  const turns = headings.map((out, i) =>
    i === 0 ? 0 : Math.atan2(cross(headings[i - 1], out), dot(headings[i - 1], out)),
  );
  for (let first = 1; first < headings.length; first++) {
    let [turned, most, last] = [0, 0, first];
    for (let i = first; i < headings.length && distance(points[first], points[i]) < across; i++) {
      turned += turns[i];
      if (Math.abs(turned) > most) [most, last] = [Math.abs(turned), i];
      if (most >= Math.PI) break;
    }
    if (most < HAIRPIN) continue;
    yield { bend: points.slice(first, last + 1), axis: direction(headings[last], headings[first - 1]) };
    // Past its middle, the next hairpin may begin.
    first = (first + last) >> 1;
  }
}

/** What a bend brushes on its inner side. */
function huggedBy(floor: Floor, bend: Point[], width: number): Obstacle[] {
  const hub = between(bend[0], bend[bend.length - 1]);
  return floor.near(boxOf(bend), width).filter((one) =>
    bend.some((point) => {
      const away = clearance(one, ...point);
      return away < width / 2 + HUG && clearance(one, ...step(point, direction(point, hub), HUG)) < away;
    }),
  );
}

export interface GapAtTurn {
  /** What the route goes round, and what faces it. */
  items: string[];
  span: [Point, Point];
  measured: number;
  /** Past the tip, as against on the way in or out. */
  isAhead: boolean;
}

/** The gaps within some range beside and ahead of a hairpin's tips, but for cracks that the route cannot be in. */
export function gapsAt(floor: Floor, { bend, axis, tips }: Hairpin, width: number, range: number): GapAtTurn[] {
  const near = floor.near(boxOf(bend), range);
  return tips.flatMap(({ shape, owner }) =>
    near.flatMap((other) => {
      const apart = gap(shape, other);
      const forward = dot(apart.apart, axis);
      if (apart.width <= width / 2 || forward <= -Math.SQRT1_2) return [];
      const span = tapeEnds(shape, other, apart);
      return { items: [owner, other.owner], span, measured: apart.width, isAhead: forward > Math.SQRT1_2 };
    }),
  );
}
