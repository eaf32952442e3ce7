import FlatQueue from "flatqueue";
import { type Box, boxAround } from "../geometry/box.ts";
import { angleAfter } from "../geometry/intervals.ts";
import { distance, norm, type Point, step, tenthPoint } from "../geometry/point.ts";
import { clearance, discAround, type Shape, shape } from "../geometry/shape.ts";
import { type Arc, angleFacing, pointArc, pointOn, sweep, type Turn, tangentTo, trace } from "./arc.ts";
import type { Floor } from "./floor.ts";
import type { Place } from "./place.ts";
import { centreAt, GRAZE, positionOn, type Rim, STAND_OFF } from "./rim.ts";
import { Roadmap, type Sight } from "./roadmap.ts";
import type { Tangent, View } from "./view.ts";

/** A point that a way may pass through, and that may lead on to others whatever lies between: a door's threshold. */
export interface Stop {
  point: Point;
  links: { to: Stop; penalty: number }[];
}

export interface Path {
  start: Stop;
  length: number;
  points(): Point[];
}

/** Being on an arc, having come some way. */
interface Visit {
  arc: Arc;
  turn: Turn;
  angle: number;
  at: Point;
  /** `length`, plus any penalties. */
  cost: number;
  length: number;
  start: Stop;
  previous: Visit | undefined;
  /** The angle turned on the previous arc. */
  turned: number;
  /** The polyline along that turn. */
  trail: Point[] | undefined;
}

interface Goal extends Sight {
  place: Place;
  stop: Stop | undefined;
  /** The stretches where it can be touched, once they are needed, and their ends; or else its one point. */
  free: Rim[] | undefined;
  ends: Point[];
  /** The cost of the best clear way to it that is in the queue. */
  promised: number;
  reached: Visit | undefined;
}

/** What is known of one arc. */
interface Lane {
  /** Clockwise and anticlockwise. */
  views: (View<Goal> | undefined)[];
  visits: Visit[];
}

/**
 * The shortest way for a disc from any of `starts`, each with its head start, to each place, where there is one: A* over arcs and tangents.
 * The queue holds work, each piece at the least cost that it can lead to, so most is never done.
 */
export function shortestPaths(
  floor: Floor,
  radius: number,
  starts: Map<Stop, number>,
  stops: Stop[],
  places: Place[],
): (Path | undefined)[] {
  return places.length === 0
    ? []
    : new Search(floor, radius, [...new Set([...starts.keys(), ...stops])], places).run(starts);
}

class Search {
  readonly #floor: Floor;
  readonly #radius: number;
  readonly #roadmap: Roadmap<Goal>;
  readonly #queue = new FlatQueue<() => void>();
  readonly #lanes = new Map<Arc, Lane>();
  readonly #goals: Goal[];
  readonly #stops: Map<Place, Goal>;
  /** Round all the goals: the distance to it is the heuristic. */
  readonly #target: Box;
  readonly #unreached: Set<Goal>;

  constructor(floor: Floor, radius: number, stops: Stop[], places: Place[]) {
    const goal = (place: Place, stop?: Stop): Goal => {
      const shapes = "point" in place ? [shape([place.point])] : place.rims.map(shapeOf);
      return {
        box: boxAround(shapes.map((part) => part.box)),
        bound: discAround(shapes),
        place,
        stop,
        free: undefined,
        ends: "point" in place ? [place.point] : [],
        promised: Infinity,
        reached: undefined,
      };
    };
    this.#floor = floor;
    this.#radius = radius;
    this.#stops = new Map(stops.map((stop) => [stop, goal(stop, stop)]));
    this.#goals = places.map((place) => this.#stops.get(place) ?? goal(place));
    this.#unreached = new Set(this.#goals);
    this.#roadmap = new Roadmap(floor, radius, [...new Set([...this.#goals, ...this.#stops.values()])]);
    this.#target = boxAround(this.#goals.map(({ box }) => box));
  }

  run(starts: Map<Stop, number>): (Path | undefined)[] {
    for (const [start, cost] of starts) {
      const { point } = start;
      const first: Visit = {
        arc: pointArc(point),
        turn: 1,
        angle: 0,
        at: point,
        cost,
        length: cost,
        start,
        previous: undefined,
        turned: 0,
        trail: undefined,
      };
      this.#arriveLater(this.#stops.get(start) as Goal, first);
    }
    while (this.#unreached.size > 0 && this.#queue.length > 0) this.#queue.pop()?.();
    return this.#goals.map(
      ({ reached }) => reached && { start: reached.start, length: reached.length, points: () => polyline(reached) },
    );
  }

  #later(cost: number, at: Point, work: () => void): void {
    this.#queue.push(work, cost + Math.max(0, distanceToBox(at, this.#target) - this.#radius));
  }

  /** Whether following the arc from an earlier visit gets to a tangent's end for less, or as cheaply the same way round. */
  #isBeaten({ to, turn, arrives }: Tangent, cost: number): boolean {
    for (const visit of this.#lanes.get(to)?.visits ?? []) {
      if (visit.cost + to.radius * sweep(to, turn, visit.angle, arrives) <= cost + (visit.turn === turn ? GRAZE : -1))
        return true;
      if (visit.cost + to.radius * sweep(to, -turn as Turn, visit.angle, arrives) < cost - 1) return true;
    }
    return false;
  }

  #expand(visit: Visit): void {
    const { arc, turn } = visit;
    const lane = this.#lanes.get(arc) ?? { views: [undefined, undefined], visits: [] };
    if (lane.visits.push(visit) === 1) this.#lanes.set(arc, lane);
    const side = turn > 0 ? 0 : 1;
    const view = lane.views[side] ?? this.#roadmap.view(arc, turn);
    lane.views[side] = view;
    for (const tangent of view.tangents) {
      const turned = sweep(arc, turn, visit.angle, tangent.leaves);
      const cost = visit.cost + arc.radius * turned + tangent.length;
      if (turned < Infinity && !this.#isBeaten(tangent, cost))
        this.#follow(onward(visit, turned, tangent.length, tangent.end, tangent), tangent);
    }
    for (const goal of view.sights) {
      if (goal.reached) continue;
      const least = visit.cost + Math.max(0, clearance(goal.bound, visit.at[0], visit.at[1]) - this.#radius);
      if (least < goal.promised) this.#approachLater(visit, view, goal, least);
    }
  }

  #follow(next: Visit, tangent: Tangent): void {
    this.#later(next.cost, next.at, () => {
      if (!this.#isBeaten(tangent, next.cost)) this.#expand(next);
    });
  }

  #approachLater(visit: Visit, view: View<Goal>, goal: Goal, least: number): void {
    this.#queue.push(() => this.#approach(visit, view, goal), least);
  }

  /** The nearest way to touch a rim is square on; failing that, at an end of one of its free stretches. */
  #approach(visit: Visit, view: View<Goal>, goal: Goal): void {
    const { place } = goal;
    if (goal.reached) return;
    const radius = this.#radius + STAND_OFF;
    if (!goal.free && "rims" in place) {
      goal.free = this.#floor.touchable(place.rims, radius);
      for (const rim of goal.free) goal.ends.push(centreAt(rim, rim.from, radius), centreAt(rim, rim.to, radius));
    }
    for (const rim of goal.free ?? []) {
      const t = squareOn(visit, rim);
      if (t > rim.from && t < rim.to) this.#aimAt(visit, view, goal, centreAt(rim, t, radius));
    }
    for (const end of goal.ends) this.#aimAt(visit, view, goal, end);
  }

  /** Queues the straight run from a visit's arc to a point of a goal, if it is clear and the best so far. */
  #aimAt(visit: Visit, view: View<Goal>, goal: Goal, point: Point): void {
    if (visit.cost + distance(visit.at, point) >= goal.promised) return;
    const { arc, turn } = visit;
    const { angle, length } = tangentTo(arc, turn, point);
    const turned = sweep(arc, turn, visit.angle, angle);
    const cost = visit.cost + arc.radius * turned + length;
    if (!(cost < goal.promised) || !view.isOpen(angle, length) || !view.isClear(pointOn(arc, angle), point)) return;
    goal.promised = cost;
    this.#arriveLater(goal, onward(visit, turned, length, point));
  }

  #arriveLater(goal: Goal, visit: Visit): void {
    this.#later(visit.cost, visit.at, () => this.#arrive(goal, visit));
  }

  #arrive(goal: Goal, visit: Visit): void {
    if (goal.reached) return;
    goal.reached = visit;
    this.#unreached.delete(goal);
    if (!goal.stop) return;
    this.#expand(visit);
    for (const { to, penalty } of goal.stop.links) {
      const next = onward(visit, 0, distance(visit.at, to.point), to.point);
      next.cost += penalty;
      this.#arriveLater(this.#stops.get(to) as Goal, next);
    }
  }
}

/** The visit after turning on an arc and running straight to `at`: on to a tangent's arc, or else to a stop. */
function onward(previous: Visit, turned: number, straight: number, at: Point, tangent?: Tangent): Visit {
  const travelled = previous.arc.radius * turned + straight;
  return {
    arc: tangent?.to ?? pointArc(at),
    turn: tangent?.turn ?? 1,
    angle: tangent?.arrives ?? 0,
    at,
    cost: previous.cost + travelled,
    length: previous.length + travelled,
    start: previous.start,
    previous,
    turned,
    trail: undefined,
  };
}

/** Where on a rim's line or circle a run from a visit's arc would meet it at a right angle. */
function squareOn({ arc, turn }: Visit, rim: Rim): number {
  if (rim.normal) return positionOn(rim, step([arc.x, arc.y], [-rim.normal[1], rim.normal[0]], turn * arc.radius));
  return angleAfter(angleFacing(tangentTo(arc, turn, rim.origin).angle, turn), rim.from);
}

const shapeOf = (rim: Rim): Shape =>
  rim.normal
    ? shape([centreAt(rim, rim.from, -rim.offset), centreAt(rim, rim.to, -rim.offset)], rim.offset)
    : shape([rim.origin], rim.offset);

const distanceToBox = (at: Point, box: Box): number =>
  norm(Math.max(0, box.minX - at[0], at[0] - box.maxX), Math.max(0, box.minY - at[1], at[1] - box.maxY));

function polyline(last: Visit): Point[] {
  const points = [tenthPoint(last.at)];
  for (let visit = last; visit.previous; visit = visit.previous) {
    const { arc, turn, angle } = visit.previous;
    visit.trail ??= trace(arc, turn, angle, visit.turned);
    for (let i = visit.trail.length - 1; i >= 0; i--) points.push(visit.trail[i]);
  }
  return points.reverse();
}
