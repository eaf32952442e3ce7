import type { Box } from "../geometry/box.ts";
import type { Intervals } from "../geometry/intervals.ts";
import { norm } from "../geometry/point.ts";
import type { Arc, Turn } from "./arc.ts";
import type { Landmark } from "./view.ts";

/** In radians. A wider cone is taken as the whole circle. */
const WIDEST = 1.5;

/** Cones that cover the open directions: close by, one circle for them all; further out, slices of each. */
export function conesOf(arc: Arc, turn: Turn, open: Intervals, near: number, far: number): Cone[] {
  const cones: Cone[] = [];
  for (let i = 0; i < open.length; i += 2) {
    const width = open[i + 1] - open[i];
    const slices = near === 0 ? 1 : Math.floor(width / WIDEST) + 1;
    for (let slice = 0; slice < slices; slice++) {
      cones.push(
        new Cone(arc, turn, open[i] + (width * slice) / slices, open[i] + (width * (slice + 1)) / slices, near, far),
      );
    }
  }
  return cones;
}

/** The floor swept by the lines that leave an arc between two angles, from `near` to `far` along them. */
class Cone {
  readonly box: Box;
  readonly #arc: Arc;
  readonly #reach: number;
  /** The arc's outward normals at the first and last angle that a turning disc passes. */
  readonly #sides: [number, number, number, number] | undefined;

  constructor(arc: Arc, turn: Turn, from: number, to: number, near: number, far: number) {
    const reach = norm(arc.radius, far);
    this.#arc = arc;
    this.#reach = reach;
    if (to - from > WIDEST) {
      this.box = { minX: arc.x - reach, minY: arc.y - reach, maxX: arc.x + reach, maxY: arc.y + reach };
      return;
    }
    const first = turn > 0 ? from : to;
    const last = turn > 0 ? to : from;
    const ax = Math.cos(first);
    const ay = Math.sin(first);
    const bx = Math.cos(last);
    const by = Math.sin(last);
    this.#sides = [ax, ay, bx, by];
    const extent = (u: number, v: number, p: number, q: number): number =>
      Math.max(arc.radius * u + Math.max(near * v, far * v), arc.radius * p + Math.max(near * q, far * q)) +
      (reach * (to - from) ** 2) / 8;
    this.box = {
      minX: arc.x - extent(-ax, turn * ay, -bx, turn * by),
      minY: arc.y - extent(-ay, -turn * ax, -by, -turn * bx),
      maxX: arc.x + extent(ax, -turn * ay, bx, -turn * by),
      maxY: arc.y + extent(ay, turn * ax, by, turn * bx),
    };
  }

  /** False only if the circle is certainly outside. */
  mayMeet({ x, y, reach: radius }: Landmark): boolean {
    const dx = x - this.#arc.x;
    const dy = y - this.#arc.y;
    if (norm(dx, dy) - radius > this.#reach) return false;
    if (!this.#sides) return true;
    const sides = this.#sides;
    const opening = sides[0] * sides[2] + sides[1] * sides[3];
    return (
      dx * sides[0] + dy * sides[1] - radius <= this.#arc.radius + 1 &&
      dx * sides[2] + dy * sides[3] + radius >= this.#arc.radius * opening - 1
    );
  }
}
