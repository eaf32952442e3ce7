import FlatQueue from "flatqueue";
import type { Point } from "../geometry/point.ts";
import type { Link, Network } from "./network.ts";
import { PRECISION } from "./passages.ts";
import { type Pinch, pinchOf } from "./pinch.ts";
import type { Place } from "./place.ts";
import { middleOf, type Rim } from "./rim.ts";

export interface Passage {
  /** The widest disc that can make the trip; 0 if none can. */
  width: number;
  pinch(): Pinch;
}

/** The narrowest step of the best way found to a node. */
type Way = Omit<Link, "to">;

const NO_WAY: Way = { width: -Infinity };

/** How wide a disc can get from a network's starts to everywhere on its floor, found in one pass. */
export class Reach {
  readonly network: Network;
  readonly #ways: Way[];

  /** `credit` counts a step as that much wider than it is. */
  constructor(network: Network, credit?: (link: Link) => number) {
    const ways: Way[] = new Array(network.links.length).fill(NO_WAY);
    const queue = new FlatQueue<number>();
    for (const start of network.starts) {
      ways[start] = { width: Infinity };
      queue.push(start, -Infinity);
    }
    for (let node = queue.pop(); node !== undefined; node = queue.pop()) {
      for (const link of network.links[node]) {
        const step = credit && link.width > 0 ? { ...link, width: link.width + credit(link) } : link;
        const way = step.width < ways[node].width ? step : ways[node];
        if (way.width <= ways[link.to].width) continue;
        ways[link.to] = way;
        queue.push(link.to, -way.width);
      }
    }
    this.network = network;
    this.#ways = ways;
  }

  widthAt(node: number): number {
    return this.#ways[node].width;
  }

  /** The widest disc that can get to the cell round a point, whether or not it fits at the point itself. */
  widthAround(point: Point): number {
    return this.#wayTo(point).width;
  }

  /** Whether a disc of this width can get to a place. Quicker than `to`. */
  admits(place: Place, width: number): boolean {
    if ("point" in place) return this.to(place).width >= width;
    const parts = this.network.passages.floor.touchable(place.rims, width / 2);
    return parts.some((part) => this.widthAround(middleOf(part, width / 2)) >= width);
  }

  /** `guess` is any width of the right order; a good one saves work. */
  to(place: Place, guess = 1000): Passage {
    const way = "point" in place ? this.#toPoint(place) : this.#toRims(place, place.rims, guess);
    return { width: Math.max(0, way.width), pinch: () => pinchOf(this.network.passages.floor, way, place) };
  }

  #wayTo(point: Point): Way {
    const cell = this.network.passages.cells.locate(point);
    return cell === undefined ? NO_WAY : this.#ways[cell];
  }

  #toPoint(place: Place): Way {
    const [pocket] = this.network.passages.pockets(place);
    if (!pocket) return NO_WAY;
    const way = this.#wayTo(pocket.centre);
    return way.width <= pocket.width ? way : { width: pocket.width, spot: { place, pocket } };
  }

  /**
   * Bisects on the width. A disc that fits but cannot get there tells the exact width of the way to its spot, and one
   * that can get there tells what to try next, so two tries usually settle it.
   */
  #toRims(place: Place, rims: Rim[], guess: number): Way {
    let best = NO_WAY;
    let tooWide = Infinity;
    for (let width = Math.max(guess, PRECISION); tooWide - Math.max(0, best.width) > PRECISION; ) {
      let next = NO_WAY;
      for (const part of this.network.passages.floor.touchable(rims, width / 2)) {
        const centre = middleOf(part, width / 2);
        const way = this.#wayTo(centre);
        if (way.width > next.width) next = way;
        if (Math.min(way.width, width) <= best.width) continue;
        best = way.width <= width ? way : { width, spot: { place, pocket: { centre, width } } };
      }
      if (next.width < width) tooWide = width;
      const hint = next.width + PRECISION / 2;
      width = hint > Math.max(0, best.width) && hint < tooWide ? hint : (Math.max(0, best.width) + tooWide) / 2;
    }
    return best;
  }
}
