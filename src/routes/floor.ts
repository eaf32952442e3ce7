import { type Box, BoxIndex, boxAround, boxOf } from "../geometry/box.ts";
import type { Point } from "../geometry/point.ts";
import { contains } from "../geometry/polygon.ts";
import { clearance, type Shape } from "../geometry/shape.ts";
import { freeParts, type Rim, reachOf } from "./rim.ts";

/** A convex piece of something that is in the way. */
export interface Solid {
  shape: Shape;
  /** An item's id, or `ROOM`. */
  owner: string;
  /** Part of the building, so not the first thing to blame for a blockage. */
  fixed: boolean;
}

export interface Obstacle extends Shape, Omit<Solid, "shape"> {
  /** Its place in `Floor.obstacles`, which breaks every tie. */
  rank: number;
}

/** A room and everything in it that one kind of traveller must go round. The outline's edges are obstacles too. */
export class Floor {
  readonly outline: Point[];
  readonly box: Box;
  readonly obstacles: Obstacle[];
  readonly #index: BoxIndex<Obstacle>;

  constructor(outline: Point[], solids: Solid[]) {
    this.outline = outline;
    this.box = boxOf(outline);
    this.obstacles = solids.map(({ shape: { core, radius, normals, box }, owner, fixed }, rank) => {
      return { core, radius, normals, box, owner, fixed, rank };
    });
    this.#index = new BoxIndex(this.obstacles, ({ box }) => box);
  }

  /** No disc in the room has a greater radius than this. */
  get largestRadius(): number {
    return Math.min(this.box.maxX - this.box.minX, this.box.maxY - this.box.minY) / 2;
  }

  near(box: Box, margin = 0): Obstacle[] {
    return this.#index.near(box, margin);
  }

  /** The parts of some rims where a disc can touch them. */
  touchable(rims: Rim[], radius: number): Rim[] {
    if (rims.length === 1) return freeParts(rims[0], radius, this.near(reachOf(rims[0], radius)));
    const near = this.near(boxAround(rims.map((rim) => reachOf(rim, radius))));
    return rims.flatMap((rim) => freeParts(rim, radius, near));
  }

  holds(point: Point): boolean {
    return contains(this.outline, point);
  }

  /** The obstacle nearest a point, of those that count, and how far away it is. */
  nearest(
    point: Point,
    counts: (obstacle: Obstacle) => boolean = () => true,
  ): { obstacle: Obstacle; distance: number } {
    for (let reach = 1000; ; reach *= 2) {
      let best = { obstacle: this.obstacles[0], distance: Infinity };
      const near = this.near(boxOf([point]), reach);
      for (const obstacle of near) {
        const distance = counts(obstacle) ? clearance(obstacle, point[0], point[1]) : Infinity;
        if (distance < best.distance) best = { obstacle, distance };
      }
      if (best.distance <= reach || near.length === this.obstacles.length) return best;
    }
  }
}
