import { type Box, BoxIndex, boxOf } from "../geometry/box.ts";
import { angleAfter, type Intervals, includesAngle, TURN, withoutAngles } from "../geometry/intervals.ts";
import { norm } from "../geometry/point.ts";
import { clearance } from "../geometry/shape.ts";
import { type Arc, angleFacing, holdsAngle, SLACK, type Turn, tangentLength, veer } from "./arc.ts";
import type { Floor, Obstacle } from "./floor.ts";
import { cornerRim, freeParts, GRAZE } from "./rim.ts";

/** A straight run from one arc to another, not yet tested against what lies between. */
export interface Tangent {
  leaves: number;
  length: number;
  to: Arc;
  turn: Turn;
  arrives: number;
}

/** What can be seen on leaving an arc while turning one way. */
export interface View<Sight> {
  tangents: Tangent[];
  sights: Sight[];
}

/** Lines of sight end this much wider than an obstacle, so a row of tables is passed table by table. */
const PENUMBRA = 1e-9;

/**
 * The arcs and tangents round a floor's obstacles, grown by a disc's radius: every shortest way is made of them.
 * Each arc looks only as far as it can see, and notes which `sights` it may be able to reach.
 */
export class Roadmap<Sight extends { box: Box }> {
  readonly #floor: Floor;
  readonly #radius: number;
  readonly #index: BoxIndex<number>;
  readonly #sights: Sight[];
  readonly #arcs: Arc[][][] = [];
  /** For each obstacle and then each sight, the last look that met it. */
  readonly #met: Int32Array;
  #looks = 0;

  constructor(floor: Floor, radius: number, sights: Sight[]) {
    this.#floor = floor;
    this.#radius = radius;
    this.#sights = sights;
    const boxes = [...floor.obstacles, ...sights].map(({ box }) => box);
    this.#index = new BoxIndex([...boxes.keys()], (i) => boxes[i]);
    this.#met = new Int32Array(boxes.length);
  }

  /** Looks outward in ever larger steps, in the directions that nothing nearer has blocked. */
  view(arc: Arc, turn: Turn): View<Sight> {
    const { obstacles, box } = this.#floor;
    const view: View<Sight> = { tangents: [], sights: [] };
    const look = ++this.#looks;
    const horizon = norm(box.maxX - box.minX, box.maxY - box.minY);
    let open: Intervals = [arc.from - SLACK, Math.min(arc.to + SLACK, arc.from - SLACK + TURN)];
    let shading: Obstacle[] = [];
    for (
      let near = 0, far = Math.max(2500, 2.4 * arc.radius);
      open.length > 0 && near < horizon;
      near = far, far *= 2
    ) {
      for (let i = 0; i < open.length; i += 2) {
        for (const entry of this.#index.near(cone(arc, turn, open[i], open[i + 1], near, far), this.#radius)) {
          if (this.#met[entry] === look) continue;
          this.#met[entry] = look;
          if (entry >= obstacles.length) {
            view.sights.push(this.#sights[entry - obstacles.length]);
          } else {
            this.#addTangents(view.tangents, arc, turn, open, obstacles[entry]);
            shading.push(obstacles[entry]);
          }
        }
      }
      const beyond: Obstacle[] = [];
      for (const obstacle of shading) {
        if (obstacle.core.some((corner) => norm(corner[0] - arc.x, corner[1] - arc.y) > far)) beyond.push(obstacle);
        else open = this.#outsideShadow(open, arc, turn, obstacle);
      }
      shading = beyond;
    }
    return view;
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
        if (to) tangents.push({ leaves, length, to, turn: next as Turn, arrives });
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

/** A box round the lines that leave an arc between two angles, from `near` to `far` along them. */
function cone(arc: Arc, turn: Turn, from: number, to: number, near: number, far: number): Box {
  const reach = norm(arc.radius, far);
  if (to - from > 1.6) return boxOf([[arc.x, arc.y]], reach);
  const ends = [from, to].flatMap((angle) => {
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    return [near, far].map((length): [number, number] => [
      arc.x + arc.radius * cos - turn * length * sin,
      arc.y + arc.radius * sin + turn * length * cos,
    ]);
  });
  return boxOf(ends, (reach * (to - from) ** 2) / 8);
}
