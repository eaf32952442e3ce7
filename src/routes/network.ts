import type { Doorway } from "../plan/doorways.ts";
import type { Gate } from "./gates.ts";
import type { Passages, Pocket } from "./passages.ts";
import type { Place } from "./place.ts";

/** A door as one traveller finds it. */
export interface Portal {
  doorway: Doorway;
  place: Place;
  usable: boolean;
}

/** A step from one node to the next. Below zero it is shut, and the lower its width the more solidly. */
export interface Link {
  to: number;
  width: number;
  /** Between two cells: the gate, or none where the step is through an obstacle's body. */
  gate?: Gate;
  /** Between a cell and a door or a start: where the disc stands. */
  spot?: { place: Place; pocket: Pocket; portal?: Portal };
}

const SHUT_DOOR = -0.5;

/** A floor's cells as a graph, followed by a node for each door and each start. */
export class Network {
  readonly passages: Passages;
  readonly links: Link[][];
  /** The nodes that a trip may begin at. */
  readonly starts: number[];

  /** A start that is a door's `place` begins in that door. */
  constructor(passages: Passages, portals: Portal[], starts: Place[]) {
    const links: Link[][] = [...passages.cells.borders];
    const portalAt = new Map(portals.map((portal) => [portal.place, portal]));
    const places = [...new Set([...starts, ...portalAt.keys()])];
    this.passages = passages;
    this.links = links;
    this.starts = [...new Set(starts)].map((_, i) => links.length + i);
    for (const place of places) {
      const node = links.push([]) - 1;
      const portal = portalAt.get(place);
      for (const pocket of passages.pockets(place)) {
        const cell = passages.cells.locate(pocket.centre);
        if (cell === undefined) continue;
        const step = { width: portal?.usable === false ? SHUT_DOOR : pocket.width, spot: { place, pocket, portal } };
        links[node].push({ to: cell, ...step });
        if (portal) links[cell] = [...links[cell], { to: node, ...step }];
      }
    }
  }

  /** For each node, the number of the region that a disc of this width can roam from it. */
  regions(width: number): Int32Array {
    const region = new Int32Array(this.links.length).fill(-1);
    for (const first of [...this.starts, ...region.keys()]) {
      if (region[first] >= 0) continue;
      region[first] = first;
      for (const stack = [first]; stack.length > 0; ) {
        for (const link of this.links[stack.pop() as number]) {
          if (link.width < width || region[link.to] >= 0) continue;
          region[link.to] = first;
          stack.push(link.to);
        }
      }
    }
    return region;
  }
}
