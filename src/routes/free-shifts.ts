import { BoxIndex, boxOf } from "../geometry/box.ts";
import { forbiddenShifts } from "../geometry/hull.ts";
import { distance, leftOf, type Point, step } from "../geometry/point.ts";
import { clearance, type Shape } from "../geometry/shape.ts";
import { allRims, centreAt, freeParts, nearestOn, type Rim, reachOf } from "./rim.ts";

/** A piece of a moving body, and something that it must stay `margin` away from. */
export interface Contact {
  own: Shape;
  other: Shape;
  margin: number;
}

const STILL: Point = [0, 0];

/** Less than either a width or an overlap is given by rounding, so a spot that fits exactly counts as free. */
const GRACE = 0.2;

/** The shifts of a body that keep it clear of its contacts, out to some range. */
export class FreeShifts {
  readonly #range: number;
  readonly #forbidden: BoxIndex<Shape>;
  readonly #allows: (shift: Point) => boolean;

  constructor(contacts: Contact[], range: number, allows: (shift: Point) => boolean = () => true) {
    const shapes = contacts.map(({ own, other, margin }) => forbiddenShifts(own, other, margin));
    this.#range = range;
    this.#forbidden = new BoxIndex(
      shapes.filter((shape) => clearance(shape, 0, 0) <= range),
      ({ box }) => box,
    );
    this.#allows = allows;
  }

  has(shift: Point): boolean {
    return (
      this.#forbidden.near(boxOf([shift])).every((shape) => clearance(shape, ...shift) > -GRACE) && this.#allows(shift)
    );
  }

  /** The least of them. Unless the body can stay put, it lies on the edge of something forbidden. */
  nearest(): Point | undefined {
    return this.has(STILL) ? STILL : this.#nearestOn(this.#forbidden.all.flatMap(allRims));
  }

  /** The least of them on a line. */
  nearestAlong(through: Point, heading: Point): Point | undefined {
    const length = this.#range + distance(through, STILL);
    const origin = step(through, heading, -length);
    return this.#nearestOn([{ core: [], origin, normal: leftOf(heading), offset: 0, from: 0, to: 2 * length }]);
  }

  #nearestOn(rims: Rim[]): Point | undefined {
    const closest = (rim: Rim): Point => centreAt(rim, nearestOn(rim, STILL), 0);
    const bounded = rims
      .map((rim) => ({ rim, least: distance(closest(rim), STILL) }))
      .sort((a, b) => a.least - b.least);
    let best: Point | undefined;
    let bestLength = this.#range;
    for (const { rim, least } of bounded) {
      if (least >= bestLength) break;
      for (const shift of freeParts(rim, 0, this.#forbidden.near(reachOf(rim, 0))).map(closest)) {
        const length = distance(shift, STILL);
        if (length < bestLength - 1e-6 && this.#allows(shift)) [best, bestLength] = [shift, length];
      }
    }
    return best;
  }
}
