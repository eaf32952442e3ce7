import { meets } from "../../geometry/length.ts";
import { shape } from "../../geometry/shape.ts";
import type { Gate } from "../../routes/gates.ts";
import type { Portal } from "../../routes/network.ts";
import type { Place } from "../../routes/place.ts";
import type { Passage, Reach } from "../../routes/reach.ts";
import { passable } from "../../routes/route.ts";
import { type Router, type Trip, traced } from "../../routes/router.ts";
import { type PinchAllowance, ShortPinches } from "../../routes/short-pinches.ts";
import type { Traveller } from "../../routes/traveller.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";
import { cutOffEvidence, groupByPinch } from "./cut-off.ts";
import type { Destination } from "./destinations.ts";

export const wheelchair = ({ limits }: Survey): Traveller => ({ mode: "wheels", doorWidth: limits["door-width"] });

export const wheelchairRouter = (survey: Survey): Router => survey.router(wheelchair(survey));

export interface Way extends Destination, Passage {
  /** The short pinches that it relies on: none if it has full width. Undefined if there is no way. */
  pinches: Gate[] | undefined;
}

/** The ways on wheels from some starts to some destinations, with whatever short pinches the pack allows. */
export class WheelchairWays {
  readonly reach: Reach;
  /** Those that are not refused. */
  readonly starts: Place[];
  readonly required: number;
  readonly ways: Way[];
  readonly #survey: Survey;

  readonly #allowance: PinchAllowance | undefined;
  #short: ShortPinches | undefined;
  #trips: Map<Place, Trip> | undefined;

  /** A `width` of its own, as for a stretcher, allows no pinch. `refused` doors are not to be started from. */
  constructor(
    survey: Survey,
    starts: Place[],
    destinations: Destination[],
    { width, refused = [] }: { width?: number; refused?: Portal[] } = {},
  ) {
    const { limits } = survey;
    const router = survey.take(wheelchairRouter);
    const allowsPinches = width === undefined && !survey.isStrict("route-width") && survey.pack.shortPinches;
    this.#survey = survey;
    this.starts = starts.filter((start) => !refused.some(({ place }) => place === start));
    this.#allowance = allowsPinches
      ? {
          width: survey.limit("pinch-width"),
          length: survey.limit("pinch-length"),
          spacing: survey.limit("pinch-spacing"),
        }
      : undefined;
    this.required = width ?? limits["route-width"];
    this.reach = router.reach(starts, refused);
    this.ways = destinations.map(({ id, name, place }) => {
      const { width, pinch } = this.#passageTo(place);
      return { id, name, place, width, pinch, pinches: this.#pinchesTo(place, width) };
    });
  }

  /** The shortest way to each destination that has one. */
  get trips(): Map<Place, Trip> {
    if (this.#trips) return this.#trips;
    const router = this.#survey.take(wheelchairRouter);
    const byPinches = new Map<Gate[] | undefined, Place[]>();
    for (const { pinches, place } of this.ways) {
      if (!pinches) continue;
      const key = pinches.length > 0 ? pinches : undefined;
      if (!byPinches.get(key)?.push(place)) byPinches.set(key, [place]);
    }
    const all = new Map<Place, Trip>();
    for (const [pinches, places] of byPinches) {
      const width = (pinches && this.#allowance?.width) ?? this.required;
      const barriers = pinches
        ? (this.#short?.narrow ?? []).filter((gate) => !pinches.includes(gate)).map(({ cores }) => shape(cores))
        : [];
      const trips = router.trips(this.starts, places, width, { barriers });
      // A barrier takes a little floor on each side of its gate, which may be the very floor that a way needs.
      const rest = router.trips(
        this.starts,
        places.filter((place) => !trips.has(place)),
        width,
      );
      for (const place of places) all.set(place, trips.get(place) ?? traced(rest, place));
    }
    this.#trips = all;
    return all;
  }

  /** Whether there is a way to some other place than the destinations. */
  admits(place: Place): boolean {
    return this.#pinchesTo(place, this.#passageTo(place).width) !== undefined;
  }

  /** One for each pinch or door that cuts something off, and whether it is a door that is too narrow. */
  evidence(consequence: (names: string) => string): (Evidence & { narrowDoor: boolean })[] {
    const survey = this.#survey;
    return groupByPinch(
      this.reach,
      this.ways.filter(({ pinches }) => !pinches),
    ).map((cutOff) => {
      const evidence = cutOffEvidence(survey, cutOff, wheelchair(survey), this.required, consequence);
      const isNearly = this.#allowance && meets(cutOff.width, this.#allowance.width) && cutOff.pinch.span;
      const aside = isNearly
        ? " It does not count as a short pinch: it is too long, or too near another or its destination."
        : "";
      return {
        ...evidence,
        message: evidence.message + aside,
        narrowDoor: cutOff.pinch.door !== undefined && evidence.measured !== undefined,
      };
    });
  }

  /** A trip cannot end in a door that stops a wheelchair. */
  #passageTo(place: Place): Passage {
    const portal = this.#survey.take(wheelchairRouter).portals.get(place.owner ?? "");
    if (portal?.usable !== false) return this.reach.to(place, this.required);
    const { doorway } = portal;
    return { width: 0, pinch: () => ({ between: [doorway.door.id], at: doorway.centre, door: doorway }) };
  }

  #pinchesTo(place: Place, width: number): Gate[] | undefined {
    if (passable(width, this.required)) return [];
    if (!this.#allowance || !passable(width, this.#allowance.width)) return undefined;
    this.#short ??= new ShortPinches(this.reach.network, this.required, this.#allowance);
    return this.#short.to(place);
  }
}
