import { leastPassing } from "../geometry/length.ts";
import type { Point } from "../geometry/point.ts";
import { isInOutline } from "../plan/doorways.ts";
import { type Passages, PRECISION } from "./passages.ts";
import { doorRims, type Place } from "./place.ts";
import { type Portal, Reach } from "./reach.ts";
import { centreAt, freeParts, reachOf, STAND_OFF } from "./rim.ts";
import { type Stop, shortestPaths } from "./search.ts";
import type { Site } from "./site.ts";
import { thresholdStops, withDoorsOpen } from "./thresholds.ts";
import { doorFault, type Traveller } from "./traveller.ts";

export interface Trip {
  from: Place;
  length: number;
  points: Point[];
}

/** The spacing of the starting points along an edge that a trip may start from anywhere. */
const START_SPACING = 100;

/** Ways across one site for one traveller. */
export class Router {
  readonly passages: Passages;
  /** Every door, by id. */
  readonly portals = new Map<string, Portal>();

  constructor(site: Site, passages: Passages, traveller: Traveller) {
    this.passages = passages;
    for (const [owner, doorway] of site.doorways) {
      const place = { owner, rims: doorRims(doorway) };
      this.portals.set(owner, { doorway, place, usable: !doorFault(doorway, traveller) });
    }
  }

  reach(starts: Place[]): Reach {
    return new Reach(this.passages, this.#portalsFor(starts), starts);
  }

  /** The shortest way to each place from any of the starts. The caller has measured that `required` is `passable`. */
  paths(starts: Place[], places: Place[], required: number): Map<Place, Trip> {
    const wanted = [...new Set(places)];
    if (wanted.length === 0) return new Map();
    const radius = leastPassing(Math.max(1, required)) / 2 - PRECISION;
    const { floor } = this.passages;
    const portals = this.#portalsFor([...starts, ...wanted]).filter(({ usable }) => usable);
    const thresholds = new Map(
      portals.map(({ place, doorway }) => [place, thresholdStops(floor, doorway, radius + STAND_OFF)]),
    );
    const origins = new Map<Stop, Place>();
    for (const place of starts) {
      const stops = this.#portalAt(place)
        ? (thresholds.get(place)?.slice(0, 1) ?? [])
        : this.#stopsAt(place, radius + STAND_OFF);
      for (const stop of stops) origins.set(stop, place);
    }
    const paths = shortestPaths(
      withDoorsOpen(
        floor,
        portals.map(({ doorway }) => doorway),
        radius,
      ),
      radius,
      [...origins.keys()],
      [...thresholds.values()].flat(),
      wanted.map((place) => thresholds.get(place)?.[0] ?? place),
    );
    return new Map(
      paths.map((path, i) => {
        if (!path) throw new Error("a way that is wide enough could not be traced");
        return [wanted[i], { from: origins.get(path.start) as Place, length: path.length, points: path.points }];
      }),
    );
  }

  #portalAt(place: Place): Portal | undefined {
    const portal = this.portals.get(place.owner ?? "");
    return portal?.place === place ? portal : undefined;
  }

  /** A door in the outline leads nowhere, so it matters only as one end of a trip. */
  #portalsFor(ends: Place[]): Portal[] {
    const used = new Set(ends);
    return [...this.portals.values()].filter(({ doorway, place }) => !isInOutline(doorway) || used.has(place));
  }

  #stopsAt(place: Place, radius: number): Stop[] {
    if ("point" in place) return [{ point: place.point, links: [] }];
    const { floor } = this.passages;
    return place.rims
      .flatMap((rim) => freeParts(rim, radius, floor.near(reachOf(rim, radius))))
      .flatMap((rim) => {
        const span = rim.to - rim.from;
        const steps = Math.min(400, Math.ceil((span * (rim.normal ? 1 : rim.offset + radius)) / START_SPACING)) || 1;
        return Array.from({ length: steps + 1 }, (_, i) => centreAt(rim, rim.from + (span * i) / steps, radius));
      })
      .filter((point) => floor.holds(point))
      .map((point) => ({ point, links: [] }));
  }
}
