import { gap } from "../geometry/gap.ts";
import type { Point } from "../geometry/point.ts";
import type { Scene, Terms } from "./scene.ts";

/** No item in a shove goes further than this; beyond it, moving one item right away is cheaper. */
const RANGE = 1500;
const PASSES = 400;
const SETTLED = 0.05;

/** `normal · (shift of other − shift of own) ≥ need`. A gap is convex in the shifts, so meeting this meets the gap. */
interface Constraint {
  own: Point;
  other: Point | undefined;
  otherOwner: string;
  normal: Point;
  need: number;
  force: number;
}

export type Shove = { shifts: Map<string, Point> } | { blockers: string[] };

/**
 * The least shifts, by sum of squares, with which several items together clear everything: Hildreth's method on the
 * gaps as they stand. If there are none, what pushes back hardest.
 */
export function shove(scene: Scene, movers: string[], terms: Terms): Shove {
  const shifts = new Map(movers.map((id): [string, Point] => [id, [0, 0]]));
  const constraints = [...shifts].flatMap(([id, own]) =>
    scene.contacts(scene.body(id), RANGE, terms).map(({ otherOwner, margin, ...shapes }): Constraint => {
      const { width, apart } = gap(shapes.own, shapes.other);
      return { own, other: shifts.get(otherOwner), otherOwner, normal: apart, need: margin - width, force: 0 };
    }),
  );
  for (let pass = 0; pass < PASSES; pass++) {
    let largest = 0;
    for (const constraint of constraints) {
      const { own, other, normal, need } = constraint;
      const opened = normal[0] * ((other?.[0] ?? 0) - own[0]) + normal[1] * ((other?.[1] ?? 0) - own[1]);
      const push = Math.max(-constraint.force, (need - opened) / (other ? 2 : 1));
      constraint.force += push;
      largest = Math.max(largest, Math.abs(push));
      for (const axis of [0, 1]) {
        own[axis] -= push * normal[axis];
        if (other) other[axis] += push * normal[axis];
      }
    }
    if (largest < SETTLED / movers.length) return { shifts };
  }
  const resisting = constraints.filter(({ other, force }) => !other && force > 0).sort((a, b) => b.force - a.force);
  return { blockers: [...new Set(resisting.map(({ otherOwner }) => otherOwner))] };
}
