import { distance, type Point } from "../geometry/point.ts";
import { Cells } from "./cells.ts";
import type { Floor, Obstacle } from "./floor.ts";
import { findGates, type Gate } from "./gates.ts";
import type { Place } from "./place.ts";
import { centreAt, freeParts, middleOf, partOf, positionOn, type Rim, reachOf } from "./rim.ts";

/** Widths that are found by bisection, and not as the gap between two shapes, fall short by at most this. */
export const PRECISION = 0.02;

/** The largest disc at some spot. */
export interface Pocket {
  centre: Point;
  width: number;
}

/** What a floor's shapes allow, whoever is travelling and wherever from. */
export class Passages {
  readonly floor: Floor;
  readonly gates: Gate[];
  readonly cells: Cells;
  readonly #gatesOf: Gate[][];
  readonly #pockets = new WeakMap<Place, Pocket[]>();

  constructor(floor: Floor) {
    this.floor = floor;
    this.gates = findGates(floor);
    this.cells = new Cells(floor, this.gates);
    this.#gatesOf = floor.obstacles.map(() => []);
    for (const gate of this.gates) for (const { rank } of gate.between) this.#gatesOf[rank].push(gate);
  }

  /** Every locally largest disc that is at a place. Any disc there can swell and slide into one of them. */
  pockets(place: Place): Pocket[] {
    let found = this.#pockets.get(place);
    found ??=
      "point" in place
        ? [{ centre: place.point, width: 2 * this.floor.nearest(place.point).distance }]
        : place.rims.flatMap((rim) => this.#betweenGates(rim)).map((rim) => this.#largestOn(rim));
    this.#pockets.set(place, found);
    return found.filter(({ centre, width }) => width > 0 && this.floor.holds(centre));
  }

  /** The room beside a rim is least at its gates, so between two of them it rises and falls just once. */
  #betweenGates(rim: Rim): Rim[] {
    const radius = PRECISION;
    const touching = this.floor.near(reachOf(rim, radius));
    const feet = touching
      .flatMap(({ rank }) => this.#gatesOf[rank])
      .map(({ middle, width }) => ({ t: positionOn(rim, middle), middle, width }))
      .filter(({ t, middle, width }) => distance(centreAt(rim, t, width / 2), middle) < 2)
      .map(({ t }) => t)
      .sort((a, b) => a - b);
    return freeParts(rim, radius, touching)
      .filter((part) => this.floor.holds(middleOf(part, radius)))
      .flatMap(({ from, to }) => {
        const cuts = [from, ...feet.filter((t) => t > from && t < to), to];
        return cuts.slice(1).map((end, i) => partOf(rim, cuts[i], end));
      });
  }

  #largestOn(whole: Rim): Pocket {
    let rim = whole;
    let fits = PRECISION;
    let fails = Infinity;
    let near: Obstacle[] = [];
    while (fails - fits > PRECISION / 2 && fits < this.floor.largestRadius + 1) {
      const radius = fails === Infinity ? Math.max(1000, 2 * fits) : (fits + fails) / 2;
      if (fails === Infinity) near = this.floor.near(reachOf(rim, radius));
      const free = freeParts(rim, radius, near);
      if (free.length === 0) fails = radius;
      else [fits, rim] = [radius, partOf(rim, free[0].from, free[free.length - 1].to)];
    }
    const [best = rim] = freeParts(rim, fits, near);
    return { centre: middleOf(best, fits), width: 2 * fits };
  }
}
