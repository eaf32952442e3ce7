import FlatQueue from "flatqueue";
import type { Gate } from "./gates.ts";
import type { Place } from "./place.ts";
import type { Reach } from "./reach.ts";

/**
 * The cheapest few sets of gates that would let a disc through to a place if they were widened, each listed from the
 * start's side. `price` is what widening a gate costs; Infinity if it cannot be done.
 */
export function openingsTo(
  reach: Reach,
  place: Place,
  width: number,
  price: (gate: Gate) => number,
  most: number,
): Gate[][] {
  const { passages, links } = reach.network;
  const queue = new FlatQueue<{ node: number; cost: number; gates: Gate[] }>();
  const offer = (node: number, cost: number, gates: Gate[]): void => {
    if (cost < Infinity) queue.push({ node, cost, gates }, cost);
  };
  for (const pocket of passages.pockets(place)) {
    offer(passages.cells.locate(pocket.centre) ?? 0, 2 * Math.max(0, width - pocket.width), []);
  }
  const settled = new Set<number>();
  const found: Gate[][] = [];
  for (let at = queue.pop(); at && found.length < most; at = queue.pop()) {
    const { node, cost, gates } = at;
    if (settled.has(node)) continue;
    if (reach.widthAt(node) >= width) {
      if (gates.length > 0) found.push(gates);
      continue;
    }
    settled.add(node);
    for (const { to, gate, width: open } of links[node]) {
      if (gate && gate.width < width) offer(to, cost + price(gate), [gate, ...gates]);
      else if (open > 0) offer(to, cost, gates);
    }
  }
  return found;
}
