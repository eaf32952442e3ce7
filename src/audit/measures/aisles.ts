import { tapeEnds } from "../../geometry/gap.ts";
import { leastPassing } from "../../geometry/length.ts";
import { between, distance, type Point } from "../../geometry/point.ts";
import { clearance, shape } from "../../geometry/shape.ts";
import { seatCountOf } from "../../plan/item.ts";
import type { Obstacle } from "../../routes/floor.ts";
import type { Gate } from "../../routes/gates.ts";
import type { Place } from "../../routes/place.ts";
import { Reach } from "../../routes/reach.ts";
import { allRims, centreAt, type Rim, STAND_OFF } from "../../routes/rim.ts";
import { radiusFor } from "../../routes/router.ts";
import type { Survey } from "../survey.ts";
import { egress } from "./egress.ts";

/** The aisle network: wherever a disc of aisle width can get to from an exit. */
export class Aisles {
  /** Of the disc that stands for an aisle with seats on one side. */
  readonly radius: number;
  readonly #survey: Survey;
  readonly #reach: Reach;
  readonly #main: number;
  readonly #side: number;

  constructor(survey: Survey) {
    const { reach } = survey.take(egress);
    this.#survey = survey;
    this.#side = survey.limit("side-aisle");
    this.#main = Math.max(this.#side, survey.limit("main-aisle"));
    this.radius = radiusFor(this.#side);
    const credit = leastPassing(this.#main) - leastPassing(this.#side);
    this.#reach =
      credit === 0 ? reach : new Reach(reach.network, ({ gate }) => (gate && this.#isBetweenSeats(gate) ? 0 : credit));
  }

  /** The width that a gate must have to be part of an aisle. */
  widthFor(gate: Gate): number {
    return this.#isBetweenSeats(gate) ? this.#main : this.#side;
  }

  /** Whether the floor round a point, where the aisle's disc fits, is part of the network. */
  includes(centre: Point): boolean {
    return this.#reach.widthAround(centre) >= leastPassing(this.#main);
  }

  /** Whether a spot, a rim of no length, is on an aisle. `touchable` is where the aisle's disc can touch its shape. */
  passes(spot: Rim, touchable: Rim[]): boolean {
    return touchable.some((part) => holdsSpot(part, spot)) && this.includes(centreAt(spot, spot.from, this.radius));
  }

  /**
   * Where narrower ways leave the aisles, each with the distance to take off for the aisle's own edge. There the
   * aisle's disc is wedged between two things, and the edge is the line between the points that it touches.
   */
  mouths(): Map<Place, number> {
    const { floor, gates } = this.#reach.network.passages;
    const radius = this.radius + STAND_OFF;
    const mouths = new Map<Place, number>();
    for (const obstacle of floor.obstacles) {
      const near = floor.near(obstacle.box, 2 * radius + 1);
      if (!near.some(({ rank }) => rank > obstacle.rank)) continue;
      for (const part of floor.touchable(allRims(obstacle), radius)) {
        for (const t of [part.from, part.to]) {
          const point = centreAt(part, t, radius);
          const other = near.find(
            (one) => one.rank > obstacle.rank && clearance(one, point[0], point[1]) < radius + 0.01,
          );
          if (other && this.includes(point))
            mouths.set({ point }, -distance(point, between(centreAt(part, t, 0), touchOn(other, point))));
        }
      }
    }
    for (const gate of gates) {
      const isShy = gate.width >= 2 * this.radius && gate.width < leastPassing(this.widthFor(gate));
      const sides: Point[] = [1, -1].map((way) => [
        gate.middle[0] + way * gate.apart[1],
        gate.middle[1] - way * gate.apart[0],
      ]);
      if (isShy && sides.some((side) => this.includes(side))) mouths.set({ point: gate.middle }, 0);
    }
    for (const { place } of this.#survey.take(egress).exits) mouths.set(place, 0);
    return mouths;
  }

  #isBetweenSeats(gate: Gate): boolean {
    return gate.between.every(({ owner }) => {
      const item = this.#survey.site.item.get(owner);
      return item !== undefined && seatCountOf(item) > 0;
    });
  }
}

const touchOn = (obstacle: Obstacle, centre: Point): Point => tapeEnds(shape([centre]), obstacle)[1];

export const holdsSpot = (part: Rim, spot: Rim): boolean =>
  part.origin === spot.origin && part.normal === spot.normal && spot.from >= part.from && spot.from <= part.to;

export const aisles = (survey: Survey): Aisles => new Aisles(survey);
