import { leastPassing } from "../geometry/length.ts";
import type { Point } from "../geometry/point.ts";
import type { Shape } from "../geometry/shape.ts";
import { isInOutline } from "../plan/doorways.ts";
import { Network, type Portal } from "./network.ts";
import { type Passages, PRECISION } from "./passages.ts";
import { doorPlace, type Place } from "./place.ts";
import { Reach } from "./reach.ts";
import { centreAt, lengthOf, STAND_OFF } from "./rim.ts";
import { type Stop, shortestPaths } from "./search.ts";
import type { Site } from "./site.ts";
import { thresholdStops, withDoorsOpen } from "./thresholds.ts";
import { doorFault, type Traveller } from "./traveller.ts";

export interface Trip {
  from: Place;
  length: number;
  points(): Point[];
}

export interface TripOptions {
  /** How far a trip has already come when it leaves each start. */
  headStart?: (start: Place) => number;
  /** Shapes to keep clear of as well. */
  barriers?: Shape[];
}

/** The spacing of the starting points along an edge that a trip may start from anywhere. */
const START_SPACING = 100;

/** The radius of the disc that stands for a required width: it fits wherever that width is met. */
export const radiusFor = (required: number): number => leastPassing(Math.max(1, required)) / 2;

/** Ways across one site for one traveller. */
export class Router {
  readonly passages: Passages;
  /** Every door, by id. */
  readonly portals = new Map<string, Portal>();

  constructor(site: Site, passages: Passages, traveller: Traveller) {
    this.passages = passages;
    for (const [owner, doorway] of site.doorways) {
      this.portals.set(owner, { doorway, place: doorPlace(doorway), usable: !doorFault(doorway, traveller) });
    }
  }

  /** `refused` doors stop this trip even though the traveller could use them. */
  reach(starts: Place[], refused: Portal[] = []): Reach {
    const portals = this.#portalsFor(starts).map((portal) =>
      refused.includes(portal) ? { ...portal, usable: false } : portal,
    );
    return new Reach(new Network(this.passages, portals, starts));
  }

  /** The shortest way from any of the starts to each place that a disc of the `required` width can get to. */
  trips(
    starts: Place[],
    places: Place[],
    required: number,
    { headStart, barriers = [] }: TripOptions = {},
  ): Map<Place, Trip> {
    const wanted = [...new Set(places)];
    if (wanted.length === 0) return new Map();
    const radius = radiusFor(required) - PRECISION;
    const { floor } = this.passages;
    const portals = this.#portalsFor([...starts, ...wanted]).filter(({ usable }) => usable);
    const thresholds = new Map(
      portals.map(({ place, doorway }) => [place, thresholdStops(floor, doorway, radius + STAND_OFF)]),
    );
    const origins = new Map<Stop, Place>();
    for (const place of starts) {
      const stops = this.#isDoor(place)
        ? (thresholds.get(place)?.slice(0, 1) ?? [])
        : this.#stopsAt(place, radius + STAND_OFF);
      for (const stop of stops) origins.set(stop, place);
    }
    const paths = shortestPaths(
      withDoorsOpen(
        floor,
        portals.map(({ doorway }) => doorway),
        radius,
        barriers,
      ),
      radius,
      new Map([...origins].map(([stop, place]) => [stop, headStart?.(place) ?? 0])),
      [...thresholds.values()].flat(),
      wanted.map((place) => thresholds.get(place)?.[0] ?? place),
    );
    const trips = new Map<Place, Trip>();
    for (const [i, path] of paths.entries()) {
      if (path)
        trips.set(wanted[i], { from: origins.get(path.start) as Place, length: path.length, points: path.points });
    }
    return trips;
  }

  #isDoor(place: Place): boolean {
    return this.portals.get(place.owner ?? "")?.place === place;
  }

  /** A door in the outline leads nowhere, so it matters only as one end of a trip. */
  #portalsFor(ends: Place[]): Portal[] {
    const used = new Set(ends);
    return [...this.portals.values()].filter(({ doorway, place }) => !isInOutline(doorway) || used.has(place));
  }

  #stopsAt(place: Place, radius: number): Stop[] {
    if ("point" in place) return [{ point: place.point, links: [] }];
    const { floor } = this.passages;
    return floor
      .touchable(place.rims, radius)
      .flatMap((rim) => {
        const steps = Math.min(400, Math.ceil(lengthOf(rim, radius) / START_SPACING)) || 1;
        return Array.from({ length: steps + 1 }, (_, i) =>
          centreAt(rim, rim.from + ((rim.to - rim.from) * i) / steps, radius),
        );
      })
      .filter((point) => floor.holds(point))
      .map((point) => ({ point, links: [] }));
  }
}

/** A way that was measured as wide enough can always be traced; if not, nothing about it is to be trusted. */
export function traced(trips: Map<Place, Trip>, place: Place): Trip {
  const trip = trips.get(place);
  if (!trip) throw new Error("a way that is wide enough could not be traced");
  return trip;
}
