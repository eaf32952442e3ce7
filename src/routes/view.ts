import { angleAfter } from "../geometry/intervals.ts";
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

/** Three numbers for each range of directions that was looked in, nearest first: how far, from and to which angle. */
export type Looked = number[];

/** More than a free stretch may overrun by, so that a line to the very end of one is clear. */
const BRUSH = 4 * GRAZE;

/** What can be seen on leaving an arc while turning one way. */
export class View<Sight> {
  readonly tangents: Tangent[] = [];
  readonly sights: Sight[];
  /** Every obstacle that stands in a direction that was looked in. */
  readonly #met: Landmark[];
  readonly #margin: number;
  readonly #looked: Looked;

  constructor(met: Landmark[], sights: Sight[], looked: Looked, radius: number) {
    this.#met = met;
    this.sights = sights;
    this.#looked = looked;
    this.#margin = radius - BRUSH;
  }

  /** Whether the line that leaves at an angle was looked along for its whole length. If not, it is blocked. */
  isOpen(angle: number, length: number): boolean {
    const looked = this.#looked;
    const within = angleAfter(angle, looked[1]);
    for (let i = looked.length - 3; i >= 0 && looked[i] >= length; i -= 3) {
      if (within >= looked[i + 1] && within <= looked[i + 2]) return true;
    }
    return false;
  }

  /** Whether the disc can run along a line that `isOpen`. */
  isClear(start: Point, end: Point): boolean {
    const startX = start[0];
    const startY = start[1];
    const dx = end[0] - startX;
    const dy = end[1] - startY;
    const inverse = 1 / (dx * dx + dy * dy || 1);
    const met = this.#met;
    for (let i = 0; i < met.length; i++) {
      const landmark = met[i];
      const x = landmark.x - startX;
      const y = landmark.y - startY;
      const share = Math.max(0, Math.min(1, (x * dx + y * dy) * inverse));
      const offX = x - share * dx;
      const offY = y - share * dy;
      const reach = landmark.reach - BRUSH;
      if (offX * offX + offY * offY >= reach * reach) continue;
      const obstacle = landmark.obstacle as Obstacle;
      if (obstacle.core.length === 1 || !passesClear(obstacle, start, end, this.#margin)) return false;
    }
    return true;
  }
}
