import { gap } from "../geometry/gap.ts";
import { leastPassing, meets } from "../geometry/length.ts";
import { distance } from "../geometry/point.ts";
import { type Shape, shape } from "../geometry/shape.ts";
import { extentOf, type Gate } from "./gates.ts";
import type { Link, Network } from "./network.ts";
import type { Place } from "./place.ts";

/** A way may narrow to `width` for at most `length`, with `spacing` of full width before it does so again. */
export interface PinchAllowance {
  width: number;
  length: number;
  spacing: number;
}

/** The ways that a network offers only by way of short pinches. */
export class ShortPinches {
  /** Every gate that is too narrow for a full way and wide enough for a pinch, whatever its length. */
  readonly narrow: Gate[];
  readonly #network: Network;
  readonly #required: number;
  readonly #region: Int32Array;
  /** For each region that can be reached, the fewest pinches that lead there. */
  readonly #chains = new Map<number, Gate[]>();

  constructor(network: Network, required: number, allowed: PinchAllowance) {
    const width = leastPassing(required);
    const region = network.regions(width);
    this.#network = network;
    this.#required = width;
    this.#region = region;
    this.narrow = network.passages.gates.filter((gate) => gate.width < width && meets(gate.width, allowed.width));
    const extents = new Map<Gate, Shape>();
    for (const gate of this.narrow) {
      const ends = extentOf(gate, width);
      if (meets(allowed.length, distance(...ends))) extents.set(gate, shape(ends));
    }
    const leaving = new Map<number, Link[]>();
    for (const [node, links] of network.links.entries()) {
      const pinches = links.filter(({ gate, to }) => gate && extents.has(gate) && region[to] !== region[node]);
      if (pinches.length > 0) leaving.set(region[node], [...(leaving.get(region[node]) ?? []), ...pinches]);
    }
    const isSpaced = (a: Gate | undefined, b: Gate): boolean =>
      !a || meets(gap(extents.get(a) as Shape, extents.get(b) as Shape).width, allowed.spacing);
    const queue = network.starts.map((node) => ({ at: region[node], chain: [] as Gate[] }));
    const taken = new Set<Link>();
    for (const { at, chain } of queue) {
      if (!this.#chains.has(at)) this.#chains.set(at, chain);
      for (const link of leaving.get(at) ?? []) {
        if (taken.has(link) || !isSpaced(chain.at(-1), link.gate as Gate)) continue;
        taken.add(link);
        queue.push({ at: region[link.to], chain: [...chain, link.gate as Gate] });
      }
    }
  }

  /** The pinches on the way to a place that has full width round it; undefined if there is no such way. */
  to(place: Place): Gate[] | undefined {
    const { passages } = this.#network;
    return passages
      .pockets(place)
      .filter(({ width }) => width >= this.#required)
      .map(({ centre }) => this.#chains.get(this.#region[passages.cells.locate(centre) ?? -1]))
      .find((chain) => chain !== undefined);
  }
}
