import { tapeEnds } from "../../geometry/gap.ts";
import { leastPassing } from "../../geometry/length.ts";
import { between, distance, leftOf, type Point, step } from "../../geometry/point.ts";
import { clearance, shape } from "../../geometry/shape.ts";
import { seatCountOf } from "../../plan/item.ts";
import type { Obstacle } from "../../routes/floor.ts";
import type { Gate } from "../../routes/gates.ts";
import { Reach } from "../../routes/reach.ts";
import { allRims, centreAt, STAND_OFF } from "../../routes/rim.ts";
import { radiusFor } from "../../routes/router.ts";
import type { Survey } from "../survey.ts";
import { type End, egress, endAt, endInDoor } from "./egress.ts";

/** The aisle network: wherever a disc of aisle width can get to from an exit. */
class Aisles {
  /** Of the disc that stands for an aisle with seats on one side. */
  readonly radius: number;
  readonly #survey: Survey;
  /** Measured against the wider aisle, with the difference credited wherever the narrower will do. */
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
      credit === 0 ? reach : new Reach(reach.network, ({ gate }) => (gate?.between.every(this.#hasSeats) ? 0 : credit));
  }

  /** The width that an aisle needs between two things, given by id. */
  widthBetween(owners: string[]): number {
    return owners.every((owner) => this.#hasSeats({ owner })) ? this.#main : this.#side;
  }

  /** Whether an aisle leads to a cell of the floor. It then covers all of the cell that its disc fits in. */
  leadsTo(cell: number): boolean {
    return this.#reach.widthAt(cell) >= 2 * radiusFor(this.#main);
  }

  /** Whether the floor round a point, where the aisle's disc fits, is part of the network. */
  includes(centre: Point): boolean {
    return this.#reach.widthAround(centre) >= 2 * radiusFor(this.#main);
  }

  /** Where narrower ways join the aisles. */
  mouths(): End[] {
    const { floor, gates } = this.#reach.network.passages;
    return [
      ...floor.obstacles.flatMap((obstacle) => this.#wedgesBeside(obstacle)),
      ...gates.filter((gate) => this.#endsAt(gate)).map(({ middle }) => endAt(middle)),
      ...this.#survey.take(egress).exits.map((portal) => endInDoor(portal)),
    ];
  }

  /**
   * Where the aisle's disc is wedged between an obstacle and a later one. The aisle's edge there is the line between
   * the two points that the disc touches, so a walk to it stops short of the disc's centre.
   */
  #wedgesBeside(obstacle: Obstacle): End[] {
    const { floor } = this.#reach.network.passages;
    const radius = this.radius + STAND_OFF;
    const later = floor.near(obstacle.box, 2 * radius + 1).filter(({ rank }) => rank > obstacle.rank);
    if (later.length === 0) return [];
    return floor.touchable(allRims(obstacle), radius).flatMap((part) =>
      [part.from, part.to].flatMap((t) => {
        const centre = centreAt(part, t, radius);
        const other = later.find((one) => clearance(one, centre[0], centre[1]) < radius + 0.01);
        if (!other || !this.includes(centre)) return [];
        const edge = between(centreAt(part, t, 0), tapeEnds(shape([centre]), other)[1]);
        return endAt(centre, -distance(centre, edge));
      }),
    );
  }

  /** Whether an aisle stops at a gate that its disc fits through, for want of the width that seats on both sides need. */
  #endsAt({ width, between: sides, middle, apart }: Gate): boolean {
    if (width < 2 * this.radius || width >= leastPassing(this.#main) || !sides.every(this.#hasSeats)) return false;
    return [1, -1].some((way) => this.includes(step(middle, leftOf(apart), way)));
  }

  readonly #hasSeats = ({ owner }: { owner: string }): boolean => {
    const item = this.#survey.site.item.get(owner);
    return item !== undefined && seatCountOf(item) > 0;
  };
}

export const aisles = (survey: Survey): Aisles => new Aisles(survey);
