import { type Box, BoxIndex } from "../geometry/box.ts";
import { angleAfter, type Intervals, includesAngle, TURN, withoutAngles } from "../geometry/intervals.ts";
import { norm, type Point } from "../geometry/point.ts";
import { clearance, discAround, passesClear, type Shape } from "../geometry/shape.ts";
import { type Arc, angleFacing, holdsAngle, pointOn, SLACK, type Turn, tangentLength, veer } from "./arc.ts";
import { conesOf } from "./cone.ts";
import type { Floor, Obstacle } from "./floor.ts";
import { cornerRim, freeParts, GRAZE } from "./rim.ts";

/** A clear, straight run from one arc to another. */
export interface Tangent {
  leaves: number;
  length: number;
  to: Arc;
  turn: Turn;
  arrives: number;
  end: Point;
}

/** Something to look out for, which hides nothing. */
export interface Sight {
  box: Box;
  /** A disc round it. */
  bound: Shape;
}

/** What can be seen on leaving an arc while turning one way. */
export interface View<S> {
  tangents: Tangent[];
  sights: S[];
  /** All that stands in any direction that was looked in. */
  obstacles: Obstacle[];
  /** The directions that were still open at each step outward. */
  steps: { far: number; open: Intervals }[];
}

/** Shadows are this much wider than what casts them, so a row of tables is passed table by table. */
const PENUMBRA = 1e-9;

/**
 * The arcs and tangents round a floor's obstacles, grown by a disc's radius: every shortest way is made of them.
 * Each arc looks only as far as it can see, and notes which `sights` it may be able to reach.
 */
export class Roadmap<S extends Sight> {
  readonly #floor: Floor;
  readonly #radius: number;
  readonly #index: BoxIndex<Entry<S>>;
  readonly #arcs: Arc[][][];

  constructor(floor: Floor, radius: number, sights: S[]) {
    this.#floor = floor;
    this.#radius = radius;
    const entry = (box: Box, bound: Shape, obstacle?: Obstacle, sight?: S): Entry<S> => {
      const [[x, y]] = bound.core;
      return { box, x, y, reach: bound.radius + radius, obstacle, sight, lastMet: undefined };
    };
    const entries = [
      ...floor.obstacles.map((obstacle) => entry(obstacle.box, discAround(obstacle), obstacle)),
      ...sights.map((sight) => entry(sight.box, sight.bound, undefined, sight)),
    ];
    this.#index = new BoxIndex(entries, ({ box }) => box);
    this.#arcs = new Array(floor.obstacles.length);
  }

  /** Looks outward in ever larger steps, in the directions that nothing nearer has blocked. */
  view(arc: Arc, turn: Turn): View<S> {
    const { box } = this.#floor;
    const view: View<S> = { tangents: [], sights: [], obstacles: [], steps: [] };
    const horizon = norm(box.maxX - box.minX, box.maxY - box.minY);
    let open: Intervals = [arc.from - SLACK, Math.min(arc.to + SLACK, arc.from - SLACK + TURN)];
    let shading: Obstacle[] = [];
    for (
      let near = 0, far = Math.max(2500, 2.2 * arc.radius);
      open.length > 0 && near < horizon;
      near = far, far *= 2
    ) {
      view.steps.push({ far, open });
      for (const cone of conesOf(arc, turn, open, near, far)) {
        for (const entry of this.#index.near(cone.box, this.#radius)) {
          if (entry.lastMet === view || !cone.mayMeet(entry.x, entry.y, entry.reach)) continue;
          entry.lastMet = view;
          if (entry.sight) view.sights.push(entry.sight);
          if (!entry.obstacle) continue;
          this.#addTangents(view.tangents, arc, turn, open, entry.obstacle);
          view.obstacles.push(entry.obstacle);
          shading.push(entry.obstacle);
        }
      }
      const beyond: Obstacle[] = [];
      for (const obstacle of shading) {
        if (obstacle.core.some((corner) => norm(corner[0] - arc.x, corner[1] - arc.y) > far)) beyond.push(obstacle);
        else open = this.#outsideShadow(open, arc, turn, obstacle);
      }
      shading = beyond;
    }
    view.tangents = view.tangents.filter(({ leaves, length, end }) => this.isClear(view, arc, leaves, length, end));
    return view;
  }

  /** Whether the disc can run straight from an angle of a view's arc to `end`, which is `length` away. */
  isClear({ steps, obstacles }: View<S>, arc: Arc, angle: number, length: number, end: Point): boolean {
    const step = steps.find(({ far }) => far >= length);
    if (!step || !includesAngle(step.open, angle)) return false;
    const start = pointOn(arc, angle);
    return obstacles.every((obstacle) => passesClear(obstacle, start, end, this.#radius - 4 * GRAZE));
  }

  #addTangents(tangents: Tangent[], arc: Arc, turn: Turn, open: Intervals, obstacle: Obstacle): void {
    const grown = obstacle.radius + this.#radius;
    for (let corner = 0; corner < obstacle.core.length; corner++) {
      const dx = obstacle.core[corner][0] - arc.x;
      const dy = obstacle.core[corner][1] - arc.y;
      const apart = norm(dx, dy);
      const towards = Math.atan2(dy, dx);
      for (let next = 1; next >= -1; next -= 2) {
        const skew = turn * arc.radius - next * grown;
        const length = tangentLength(apart, skew);
        if (Number.isNaN(length)) continue;
        const heading = towards + veer(apart, skew);
        const leaves = angleFacing(heading, turn);
        if (!includesAngle(open, leaves)) continue;
        const arrives = angleFacing(heading, next as Turn);
        const to = this.#arcsOf(obstacle)[corner].find((other) => holdsAngle(other, arrives));
        if (to) tangents.push({ leaves, length, to, turn: next as Turn, arrives, end: pointOn(to, arrives) });
      }
    }
  }

  /** The directions of `open` that do not run into an obstacle. */
  #outsideShadow(open: Intervals, arc: Arc, turn: Turn, obstacle: Obstacle): Intervals {
    if (open.length === 0 || clearance(obstacle, arc.x, arc.y) < Math.max(0, arc.radius - this.#radius) + GRAZE)
      return open;
    const grown = obstacle.radius + this.#radius;
    let first = Number.NaN;
    let from = Infinity;
    let to = -Infinity;
    for (const corner of obstacle.core) {
      const apart = norm(corner[0] - arc.x, corner[1] - arc.y);
      const bearing = Math.atan2(corner[1] - arc.y, corner[0] - arc.x);
      if (Number.isNaN(first)) first = bearing;
      const towards = angleAfter(bearing, first - Math.PI);
      from = Math.min(from, towards + veer(apart, turn * arc.radius - grown));
      to = Math.max(to, towards + veer(apart, turn * arc.radius + grown));
    }
    return withoutAngles(open, angleFacing(from, turn) - PENUMBRA, angleFacing(to, turn) + PENUMBRA);
  }

  #arcsOf(obstacle: Obstacle): Arc[][] {
    if (this.#arcs[obstacle.rank]) return this.#arcs[obstacle.rank];
    const near = this.#floor.near(obstacle.box, 2 * this.#radius);
    const radius = obstacle.radius + this.#radius;
    this.#arcs[obstacle.rank] = obstacle.core.map(([x, y], corner) => {
      const arcs = freeParts(cornerRim(obstacle, corner), this.#radius, near).map(({ from, to }) => ({
        x,
        y,
        radius,
        from,
        to,
      }));
      const last = arcs[arcs.length - 1];
      // Round a disc, the last stretch may run on into the first.
      if (arcs.length < 2 || last.to - arcs[0].from < TURN) return arcs;
      last.to = arcs[0].to + TURN;
      return arcs.slice(1);
    });
    return this.#arcs[obstacle.rank];
  }
}

/** An obstacle or a sight, and the circle within which the disc's centre can touch it. */
interface Entry<S> {
  box: Box;
  x: number;
  y: number;
  reach: number;
  obstacle: Obstacle | undefined;
  sight: S | undefined;
  lastMet: View<S> | undefined;
}
