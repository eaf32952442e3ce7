import FlatQueue from "flatqueue";
import { boxOf } from "../../geometry/box.ts";
import { TURN } from "../../geometry/intervals.ts";
import { distance, type Point } from "../../geometry/point.ts";
import { passesClear } from "../../geometry/shape.ts";
import { isInOutline } from "../../plan/doorways.ts";
import type { Obstacle } from "../../routes/floor.ts";
import type { Gate } from "../../routes/gates.ts";
import type { Passages } from "../../routes/passages.ts";
import { centreAt, GRAZE, positionOn, type Rim, STAND_OFF } from "../../routes/rim.ts";
import type { Router } from "../../routes/router.ts";
import { thresholdStops } from "../../routes/thresholds.ts";
import type { End } from "./egress.ts";
import { type Spot, standingAt } from "./spots.ts";

/** A point that a disc fits at, and the shortest way found from it to an end. */
interface Waypoint {
  at: Point;
  length: number;
  cells: number[];
  /** The waypoints beyond the door that it stands in. */
  through: { to: Waypoint; length: number }[];
}

/** Where a disc steps off a round obstacle to cross a gate, and its way from there. */
interface Foot {
  angle: number;
  length: number;
}

/**
 * Ways that a disc can really take to the nearest of some ends, found quickly: straight from the middle of one gate to
 * the next. They are seldom the shortest, so they can show that a walk is short enough but never that it is too long.
 */
export class Waypoints {
  readonly #passages: Passages;
  readonly #radius: number;
  readonly #inCell: Waypoint[][];
  readonly #inGate = new Map<Gate, Waypoint>();
  /** By the core of each round obstacle, its gates. */
  readonly #gatesRound = new Map<Point[], Gate[]>();
  readonly #feetRound = new Map<Point[], Foot[]>();

  constructor({ passages, portals }: Router, ends: End[], radius: number) {
    this.#passages = passages;
    this.#radius = radius;
    this.#inCell = passages.cells.borders.map(() => []);
    this.#addGates();
    const beyond = new Map(ends.map((end) => [end.place, end.beyond]));
    const seeds = ends.flatMap(({ place, beyond }) => ("point" in place ? [this.#add(place.point, beyond)] : []));
    for (const { doorway, place, usable } of portals.values()) {
      if (!usable || (isInOutline(doorway) && !beyond.has(place))) continue;
      const [centre, ...inside] = thresholdStops(passages.floor, doorway, radius + STAND_OFF);
      const door: Waypoint = { at: centre.point, length: beyond.get(place) ?? Infinity, cells: [], through: [] };
      for (const side of inside.map(({ point }) => this.#add(point, Infinity))) {
        const length = distance(door.at, side.at);
        door.through.push({ to: side, length });
        side.through.push({ to: door, length });
      }
      seeds.push(door);
    }
    this.#spreadFrom(seeds);
  }

  /** The length of some way from a spot where the disc fits; Infinity if none was found. */
  lengthFrom({ place, cell }: Spot): number {
    const rolled = "rims" in place ? this.#rollingFrom(place.rims[0]) : Infinity;
    if (rolled < Infinity) return rolled;
    const from = standingAt(place, this.#radius);
    let best = Infinity;
    for (const { at, length } of this.#inCell[cell ?? -1] ?? []) {
      const total = length + distance(from, at);
      if (total < best && this.#isClear(from, at)) best = total;
    }
    return best;
  }

  #add(at: Point, length: number): Waypoint {
    const cell = this.#passages.cells.locate(at);
    const waypoint = { at, length, cells: cell === undefined ? [] : [cell], through: [] };
    if (cell !== undefined) this.#inCell[cell].push(waypoint);
    return waypoint;
  }

  #addGates(): void {
    for (const gate of this.#passages.gates) {
      if (gate.width >= 2 * this.#radius)
        this.#inGate.set(gate, { at: gate.middle, length: Infinity, cells: [], through: [] });
      for (const { core } of gate.between)
        if (core.length === 1 && !this.#gatesRound.get(core)?.push(gate)) this.#gatesRound.set(core, [gate]);
    }
    for (const [cell, borders] of this.#passages.cells.borders.entries()) {
      for (const { gate } of borders) {
        const waypoint = gate && this.#inGate.get(gate);
        waypoint?.cells.push(cell);
        if (waypoint) this.#inCell[cell].push(waypoint);
      }
    }
  }

  /** Dijkstra's search. */
  #spreadFrom(seeds: Waypoint[]): void {
    const queue = new FlatQueue<Waypoint>();
    const offer = (to: Waypoint, length: number): void => {
      to.length = length;
      queue.push(to, length);
    };
    for (const seed of seeds) if (seed.length < Infinity) offer(seed, seed.length);
    while (queue.length > 0) {
      const queued = queue.peekValue();
      const from = queue.pop() as Waypoint;
      if (queued !== from.length) continue;
      for (const { to, length } of from.through) if (from.length + length < to.length) offer(to, from.length + length);
      for (const cell of from.cells) {
        for (const to of this.#inCell[cell]) {
          const length = from.length + distance(from.at, to.at);
          if (length < to.length && this.#isClear(from.at, to.at)) offer(to, length);
        }
      }
    }
  }

  #isClear(from: Point, to: Point): boolean {
    const clears = (obstacle: Obstacle): boolean => passesClear(obstacle, from, to, this.#radius - GRAZE);
    return this.#passages.floor.near(boxOf([from, to]), this.#radius).every(clears);
  }

  /**
   * Round a round table to the next gate either way. The room beside a table is least at its gates, so a disc that
   * fits at a seat and in the next gate fits all the way between.
   */
  #rollingFrom(rim: Rim): number {
    if (rim.core.length > 1) return Infinity;
    let [ahead, behind] = [TURN, TURN];
    let [lengthAhead, lengthBehind] = [Infinity, Infinity];
    for (const { angle, length } of this.#feetOf(rim)) {
      const turn = (angle - rim.from + 2 * TURN) % TURN;
      if (turn < ahead) [ahead, lengthAhead] = [turn, length];
      if (TURN - turn < behind) [behind, lengthBehind] = [TURN - turn, length];
    }
    const radius = rim.offset + this.#radius;
    return Math.min(lengthAhead + radius * ahead, lengthBehind + radius * behind);
  }

  #feetOf(rim: Rim): Foot[] {
    const feet =
      this.#feetRound.get(rim.core) ??
      (this.#gatesRound.get(rim.core) ?? []).map((gate) => {
        const angle = positionOn(rim, gate.middle);
        const across = distance(centreAt(rim, angle, this.#radius), gate.middle);
        return { angle, length: (this.#inGate.get(gate)?.length ?? Infinity) + across };
      });
    this.#feetRound.set(rim.core, feet);
    return feet;
  }
}
