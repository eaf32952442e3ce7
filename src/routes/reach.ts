import FlatQueue from "flatqueue";
import { boxAround } from "../geometry/box.ts";
import { tapeEnds } from "../geometry/gap.ts";
import { between, distance, type Point } from "../geometry/point.ts";
import { clearance, shape } from "../geometry/shape.ts";
import type { Doorway } from "../plan/doorways.ts";
import type { Gate } from "./gates.ts";
import { type Passages, type Pocket, PRECISION } from "./passages.ts";
import type { Place } from "./place.ts";
import { centreAt, freeParts, GRAZE, middleOf, nearestOn, type Rim, reachOf } from "./rim.ts";

/** The narrowest place on the widest way. */
export interface Pinch {
  /** The ids of the two things that pinch. */
  between: string[];
  at: Point;
  span?: [Point, Point];
  /** Set where there is no way at all but through a door that stops the traveller. */
  door?: Doorway;
}

export interface Passage {
  /** The widest disc that can make the trip; 0 if none can. */
  width: number;
  pinch(): Pinch;
}

/** A door as one traveller finds it. */
export interface Portal {
  doorway: Doorway;
  place: Place;
  usable: boolean;
}

/** The best way found to a cell: its width, and what limits it. Below zero, the lower the more solidly it is shut. */
interface Way {
  width: number;
  limit: Gate | Portal | { place: Place; pocket: Pocket } | undefined;
}

const SHUT_DOOR = -0.5;
const THROUGH_STRUCTURE = -1e7;
const NO_WAY: Way = { width: -Infinity, limit: undefined };

/** How wide a disc can get from some starts to everywhere on a floor, found in one pass over its cells. */
export class Reach {
  readonly passages: Passages;
  readonly #ways: Way[];
  /** Doors and starts are nodes after the cells, linked to the cells that they open on to. */
  readonly #links = new Map<number, { to: number; way: Way }[]>();

  /** A start that is a door's `place` begins in that door. */
  constructor(passages: Passages, portals: Portal[], starts: Place[]) {
    this.passages = passages;
    const { borders } = passages.cells;
    const nodes = new Map<Place, number>();
    const links = this.#links;
    const link = (from: number, to: number, way: Way): void => {
      links.set(from, [...(links.get(from) ?? []), { to, way }]);
    };
    const portalAt = new Map(portals.map((portal) => [portal.place, portal]));
    for (const place of new Set([...starts, ...portalAt.keys()])) {
      const node = borders.length + nodes.size;
      nodes.set(place, node);
      const portal = portalAt.get(place);
      for (const pocket of passages.pockets(place)) {
        const cell = passages.cells.locate(pocket.centre);
        if (cell === undefined) continue;
        const way =
          portal?.usable === false
            ? { width: SHUT_DOOR, limit: portal }
            : { width: pocket.width, limit: { place, pocket } };
        link(node, cell, way);
        if (portal) link(cell, node, way);
      }
    }

    const ways: Way[] = new Array(borders.length + nodes.size).fill(NO_WAY);
    const queue = new FlatQueue<number>();
    const offer = (to: number, sofar: Way, width: number, limit: Way["limit"]): void => {
      if (Math.min(sofar.width, width) <= ways[to].width) return;
      ways[to] = width < sofar.width ? { width, limit } : sofar;
      queue.push(to, -ways[to].width);
    };
    for (const place of starts)
      offer(nodes.get(place) ?? 0, { width: Infinity, limit: undefined }, Infinity, undefined);
    for (let node = queue.pop(); node !== undefined; node = queue.pop()) {
      for (const { to, gate } of borders[node] ?? []) offer(to, ways[node], openness(gate), gate);
      for (const { to, way } of links.get(node) ?? []) offer(to, ways[node], way.width, way.limit);
    }
    this.#ways = ways;
  }

  /** The widest disc that can get to the cell round a point, whether or not it fits at the point itself. */
  widthAround(point: Point): number {
    return this.#wayTo(point).width;
  }

  /** Whether a disc of this width can get to a place. Quicker than `to`. */
  admits(place: Place, width: number): boolean {
    if ("point" in place) return this.to(place).width >= width;
    return this.#touching(place.rims, width).some((centre) => this.#wayTo(centre).width >= width);
  }

  /** `guess` is any width of the right order; a good one saves work. */
  to(place: Place, guess = 1000): Passage {
    const way = "point" in place ? this.#toPoint(place) : this.#toRims(place, place.rims, guess);
    return { width: Math.max(0, way.width), pinch: () => this.#pinchOf(way, place) };
  }

  /**
   * The cheapest few sets of gates that would let a disc through to a place if they were widened, each listed from
   * the start's side. `price` is what widening a gate costs; Infinity if it cannot be done.
   */
  openings(place: Place, width: number, price: (gate: Gate) => number, most: number): Gate[][] {
    const { cells } = this.passages;
    const queue = new FlatQueue<{ node: number; cost: number; gates: Gate[] }>();
    for (const pocket of this.passages.pockets(place)) {
      const cost = 2 * Math.max(0, width - pocket.width);
      queue.push({ node: cells.locate(pocket.centre) ?? 0, cost, gates: [] }, cost);
    }
    const settled = new Set<number>();
    const found: Gate[][] = [];
    for (let at = queue.pop(); at && found.length < most; at = queue.pop()) {
      const { node, cost, gates } = at;
      if (settled.has(node)) continue;
      if (this.#ways[node].width >= width) {
        if (gates.length > 0) found.push(gates);
        continue;
      }
      settled.add(node);
      for (const { to, gate } of cells.borders[node] ?? []) {
        const added = !gate ? Infinity : gate.width >= width ? 0 : price(gate);
        if (gate && added < Infinity)
          queue.push({ node: to, cost: cost + added, gates: added > 0 ? [gate, ...gates] : gates }, cost + added);
      }
      for (const { to, way } of this.#links.get(node) ?? [])
        if (way.width > 0) queue.push({ node: to, cost, gates }, cost);
    }
    return found;
  }

  #wayTo(point: Point): Way {
    return this.#ways[this.passages.cells.locate(point) ?? -1] ?? NO_WAY;
  }

  #toPoint(place: Place): Way {
    const [pocket] = this.passages.pockets(place);
    if (!pocket) return NO_WAY;
    const way = this.#wayTo(pocket.centre);
    return way.width <= pocket.width ? way : { width: pocket.width, limit: { place, pocket } };
  }

  /** One centre from each stretch where a disc of this width can touch the rims. */
  #touching(rims: Rim[], width: number): Point[] {
    const radius = width / 2;
    const near = this.passages.floor.near(boxAround(rims.map((rim) => reachOf(rim, radius))));
    return rims.flatMap((rim) => freeParts(rim, radius, near)).map((part) => middleOf(part, radius));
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
      for (const centre of this.#touching(rims, width)) {
        const way = this.#wayTo(centre);
        if (way.width > next.width) next = way;
        if (Math.min(way.width, width) <= best.width) continue;
        best = way.width <= width ? way : { width, limit: { place, pocket: { centre, width } } };
      }
      if (next.width < width) tooWide = width;
      const hint = next.width + PRECISION / 2;
      width = hint > Math.max(0, best.width) && hint < tooWide ? hint : (Math.max(0, best.width) + tooWide) / 2;
    }
    return best;
  }

  #pinchOf({ limit, width }: Way, destination: Place): Pinch {
    if (limit && "doorway" in limit) {
      return { between: [limit.doorway.door.id], at: limit.doorway.centre, door: limit.doorway };
    }
    if (limit && "between" in limit) {
      const span = width > 0 ? tapeEnds(...limit.between, limit) : undefined;
      return { between: limit.between.map(({ owner }) => owner), at: limit.middle, span };
    }
    const place = limit?.place ?? destination;
    const centre = limit?.pocket.centre ?? ("point" in place ? place.point : middleOf(place.rims[0], 0));
    return pinchAround(this.passages, place, centre, Math.max(0, width));
  }
}

/** Of the places where a way is shut altogether, furniture that only just touches is the one to name. */
const openness = (gate: Gate | undefined): number =>
  !gate
    ? 2 * THROUGH_STRUCTURE
    : gate.width < 1 && gate.between.every(({ fixed }) => fixed)
      ? THROUGH_STRUCTURE
      : gate.width;

/** A place with too little room at the place itself: what stands nearest, and the disc's diameter towards it. */
function pinchAround({ floor }: Passages, place: Place, centre: Point, width: number): Pinch {
  const feet = "rims" in place ? place.rims.map((rim) => centreAt(rim, nearestOn(rim, centre), 0)) : [];
  const [foot] = feet.sort((a, b) => distance(a, centre) - distance(b, centre));
  const { obstacle } = floor.nearest(centre, (other) => !foot || Math.abs(clearance(other, ...foot)) > GRAZE);
  const [, touch] = tapeEnds(shape([centre]), obstacle);
  const span: Pinch["span"] = width > 0 ? [between(touch, centre, 2), touch] : undefined;
  return { between: [obstacle.owner, ...(place.owner ? [place.owner] : [])], at: centre, span };
}
