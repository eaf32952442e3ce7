import { type Box, BoxIndex } from "../geometry/box.ts";
import { angleAfter, cutAngles, type Intervals, TURN } from "../geometry/intervals.ts";
import { norm, type Point } from "../geometry/point.ts";
import { clearance, discAround, type Shape } from "../geometry/shape.ts";
import { type Arc, angleFacing, holdsAngle, SLACK, type Turn, tangentLength, veer } from "./arc.ts";
import { conesOf } from "./cone.ts";
import type { Floor, Obstacle } from "./floor.ts";
import { cornerRim, freeParts, GRAZE } from "./rim.ts";
import { type Landmark, type Looked, View } from "./view.ts";

/** Something to look out for, which hides nothing. */
export interface Sight {
  box: Box;
  /** A disc round it. */
  bound: Shape;
}

interface Entry<S> extends Landmark {
  box: Box;
  sight: S | undefined;
  /** The number of the last view that it was met in. */
  metIn: number;
  /** For each corner, its free arcs. */
  arcs: Arc[][] | undefined;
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
  readonly #horizon: number;
  readonly #index: BoxIndex<Entry<S>>;
  /** For each corner met in the present view, the headings of the tangents that go on clockwise and anticlockwise. */
  readonly #headings: number[] = [];
  #headingCount = 0;
  /** Three numbers for each shadow in the present view: from and to which angle, and how far off it is complete. */
  readonly #shadows: number[] = [];
  #shadowCount = 0;
  #views = 0;

  constructor(floor: Floor, radius: number, sights: S[]) {
    this.#floor = floor;
    this.#radius = radius;
    this.#horizon = norm(floor.box.maxX - floor.box.minX, floor.box.maxY - floor.box.minY);
    const entry = (box: Box, { core, radius: size }: Shape, obstacle?: Obstacle, sight?: S): Entry<S> => {
      return {
        x: core[0][0],
        y: core[0][1],
        reach: size + radius,
        obstacle,
        box,
        sight,
        metIn: 0,
        arcs: undefined,
      };
    };
    const entries = [
      ...floor.obstacles.map((obstacle) => entry(obstacle.box, discAround([obstacle]), obstacle)),
      ...sights.map((sight) => entry(sight.box, sight.bound, undefined, sight)),
    ];
    this.#index = new BoxIndex(entries, ({ box }) => box);
  }

  /** Looks outward in ever larger steps, in the directions that nothing nearer has blocked. */
  view(arc: Arc, turn: Turn): View<S> {
    const met: Entry<S>[] = [];
    const sights: S[] = [];
    const looked: Looked = [];
    const open: Intervals = [arc.from - SLACK, Math.min(arc.to + SLACK, arc.from - SLACK + TURN)];
    const serial = ++this.#views;
    this.#headingCount = 0;
    this.#shadowCount = 0;
    let far = Math.max(2500, 2.2 * arc.radius);
    for (let near = 0; open.length > 0 && near < this.#horizon; near = far, far *= 2) {
      for (let i = 0; i < open.length; i += 2) looked.push(far, open[i], open[i + 1]);
      for (const cone of conesOf(arc, turn, open, near, far)) {
        for (const entry of this.#index.near(cone.box, this.#radius)) {
          if (entry.metIn === serial || !cone.mayMeet(entry)) continue;
          entry.metIn = serial;
          if (entry.sight) sights.push(entry.sight);
          if (!entry.obstacle) continue;
          met.push(entry);
          this.#sightLines(arc, turn, entry.obstacle);
        }
      }
      this.#castShadows(open, far);
    }
    const view = new View(met, sights, looked, this.#radius);
    this.#headingCount = 0;
    for (const entry of met) this.#addTangents(view, arc, turn, entry);
    return view;
  }

  /** Closes the directions that are in the shadow of something no further off than `far`. */
  #castShadows(open: Intervals, far: number): void {
    const shadows = this.#shadows;
    for (let i = 0; i < this.#shadowCount; i += 3) {
      if (shadows[i + 2] > far) continue;
      cutAngles(open, shadows[i], shadows[i + 1]);
      shadows[i + 2] = Infinity;
    }
  }

  /** Notes the headings that graze each corner of an obstacle, and the shadow between the outermost. */
  #sightLines(arc: Arc, turn: Turn, obstacle: Obstacle): void {
    const grown = obstacle.radius + this.#radius;
    let first = 0;
    let from = Infinity;
    let to = -Infinity;
    let furthest = 0;
    for (let corner = 0; corner < obstacle.core.length; corner++) {
      const dx = obstacle.core[corner][0] - arc.x;
      const dy = obstacle.core[corner][1] - arc.y;
      const apart = norm(dx, dy);
      const bearing = Math.atan2(dy, dx);
      if (corner === 0) first = bearing;
      const towards = angleAfter(bearing, first - Math.PI);
      const clockwise = towards + veer(apart, turn * arc.radius - grown);
      const anticlockwise = towards + veer(apart, turn * arc.radius + grown);
      this.#headings[this.#headingCount++] = clockwise;
      this.#headings[this.#headingCount++] = anticlockwise;
      from = Math.min(from, clockwise);
      to = Math.max(to, anticlockwise);
      furthest = Math.max(furthest, apart);
    }
    // What overlaps the arc's own obstacle may lie behind a line's start, and hides nothing for certain.
    if (clearance(obstacle, arc.x, arc.y) < Math.max(0, arc.radius - this.#radius) + GRAZE) return;
    this.#shadows[this.#shadowCount++] = angleFacing(from, turn) - PENUMBRA;
    this.#shadows[this.#shadowCount++] = angleFacing(to, turn) + PENUMBRA;
    this.#shadows[this.#shadowCount++] = furthest;
  }

  #addTangents(view: View<S>, arc: Arc, turn: Turn, entry: Entry<S>): void {
    const obstacle = entry.obstacle as Obstacle;
    const grown = obstacle.radius + this.#radius;
    for (let corner = 0; corner < obstacle.core.length; corner++) {
      const dx = obstacle.core[corner][0] - arc.x;
      const dy = obstacle.core[corner][1] - arc.y;
      const apart = norm(dx, dy);
      for (let next = 1 as Turn; next >= -1; next -= 2) {
        const heading = this.#headings[this.#headingCount++];
        const skew = turn * arc.radius - next * grown;
        const length = tangentLength(apart, skew);
        const leaves = angleFacing(heading, turn);
        if (!view.isOpen(leaves, length)) continue;
        const arrives = angleFacing(heading, next);
        entry.arcs ??= this.#arcsRound(obstacle);
        for (const to of entry.arcs[corner]) {
          if (!holdsAngle(to, arrives)) continue;
          // The heading's unit vector, turned a quarter towards the outside of a clockwise arc.
          const nx = (dy * length + dx * skew) / (apart * apart);
          const ny = (dy * skew - dx * length) / (apart * apart);
          const start: Point = [arc.x + turn * arc.radius * nx, arc.y + turn * arc.radius * ny];
          const end: Point = [arc.x + dx + next * grown * nx, arc.y + dy + next * grown * ny];
          if (view.isClear(start, end)) view.tangents.push({ leaves, length, to, turn: next, arrives, end });
        }
      }
    }
  }

  #arcsRound(obstacle: Obstacle): Arc[][] {
    const near = this.#floor.near(obstacle.box, 2 * this.#radius);
    const radius = obstacle.radius + this.#radius;
    return obstacle.core.map(([x, y], corner) => {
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
  }
}
