import { type Intervals, includesAngle } from "../geometry/intervals.ts";
import type { Point } from "../geometry/point.ts";
import { passesClear } from "../geometry/shape.ts";
import type { Arc, Turn } from "./arc.ts";
import type { Obstacle } from "./floor.ts";
import { GRAZE } from "./rim.ts";

/** A clear, straight run from one arc to another. */
export interface Tangent {
  leaves: number;
  length: number;
  to: Arc;
  turn: Turn;
  arrives: number;
  end: Point;
}

/** Something on the floor, and the circle within which a disc's centre may be touching it. */
export interface Landmark {
  x: number;
  y: number;
  reach: number;
  obstacle: Obstacle | undefined;
}

/** More than a free stretch may overrun by, so that a line to the very end of one is clear. */
const BRUSH = 4 * GRAZE;

/** What can be seen on leaving an arc while turning one way. */
export class View<Sight> {
  readonly tangents: Tangent[] = [];
  readonly sights: Sight[] = [];
  /** Every obstacle that stands in a direction that was looked in. */
  readonly #met: Landmark[];
  readonly #margin: number;
  readonly #steps: { far: number; open: Intervals }[] = [];

  constructor(met: Landmark[], radius: number) {
    this.#met = met;
    this.#margin = radius - BRUSH;
  }

  /** Records that the `open` directions were looked in, out to `far`. */
  addStep(far: number, open: Intervals): void {
    this.#steps.push({ far, open });
  }

  /** Whether the line that leaves at an angle was looked along for its whole length. If not, it is blocked. */
  isOpen(angle: number, length: number): boolean {
    for (const step of this.#steps) if (step.far >= length) return includesAngle(step.open, angle);
    return false;
  }

  /** Whether the disc can run along a line that `isOpen`. */
  isClear(start: Point, end: Point): boolean {
    const dx = end[0] - start[0];
    const dy = end[1] - start[1];
    const inverse = 1 / (dx * dx + dy * dy || 1);
    for (const landmark of this.#met) {
      const x = landmark.x - start[0];
      const y = landmark.y - start[1];
      const share = Math.max(0, Math.min(1, (x * dx + y * dy) * inverse));
      if ((x - share * dx) ** 2 + (y - share * dy) ** 2 >= (landmark.reach - BRUSH) ** 2) continue;
      const obstacle = landmark.obstacle as Obstacle;
      if (obstacle.core.length === 1 || !passesClear(obstacle, start, end, this.#margin)) return false;
    }
    return true;
  }
}
