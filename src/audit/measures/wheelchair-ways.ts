import { meets } from "../../geometry/length.ts";
import { type Shape, shape } from "../../geometry/shape.ts";
import { groupsOf } from "../../plan/groups.ts";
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
import { type CutOff, cutOffEvidence, groupByPinch } from "./cut-off.ts";
import type { Destination } from "./destinations.ts";

export const wheelchair = ({ limits }: Survey): Traveller => ({ mode: "wheels", doorWidth: limits["door-width"] });

export const wheelchairRouter = (survey: Survey): Router => survey.router(wheelchair(survey));

/** The short pinches that the pack allows in a wheelchair route, unless the venue set the route's width itself. */
function pinchAllowance(survey: Survey): PinchAllowance | undefined {
  if (!survey.pack.shortPinches || survey.isStrict("route-width")) return undefined;
  return {
    width: survey.limit("pinch-width"),
    length: survey.limit("pinch-length"),
    spacing: survey.limit("pinch-spacing"),
  };
}

export interface Way extends Destination, Passage {
  /** The short pinches that it relies on: none if it has full width. Undefined if there is no way. */
  pinches: Gate[] | undefined;
}

export type Obstruction = Evidence & { narrowDoor: boolean };

interface WayOptions {
  /** Of a stretcher or trolley, which needs all of it everywhere: in doors and short pinches too. */
  width?: number;
  /** Doors among the starts that may not be started from. */
  refused?: Portal[];
}

/** Shared by every way of full width, so that one search traces them all. */
const NO_PINCHES: Gate[] = [];

/** The ways on wheels from some starts to some destinations. */
export class WheelchairWays {
  readonly reach: Reach;
  readonly required: number;
  readonly ways: Way[];
  readonly #survey: Survey;
  readonly #traveller: Traveller;
  readonly #router: Router;
  readonly #starts: Place[];
  readonly #allowance: PinchAllowance | undefined;
  #shortPinches: ShortPinches | undefined;
  #trips: Map<Place, Trip> | undefined;

  constructor(survey: Survey, starts: Place[], destinations: Destination[], { width, refused = [] }: WayOptions = {}) {
    const isWheelchair = width === undefined;
    this.#survey = survey;
    this.#traveller = isWheelchair ? wheelchair(survey) : { mode: "wheels", doorWidth: width };
    this.#router = isWheelchair ? survey.take(wheelchairRouter) : survey.router(this.#traveller);
    this.#starts = starts.filter((start) => !refused.some(({ place }) => place === start));
    this.#allowance = isWheelchair ? pinchAllowance(survey) : undefined;
    this.required = width ?? survey.limits["route-width"];
    this.reach = this.#router.reach(starts, refused);
    this.ways = destinations.map(({ id, name, place }) => {
      const { width, pinch } = this.#passageTo(place);
      return { id, name, place, width, pinch, pinches: this.#pinchesTo(place, width) };
    });
  }

  /** The shortest way to each destination that has one. */
  get trips(): Map<Place, Trip> {
    if (!this.#trips) {
      const places = this.ways.map(({ place }) => place);
      const found = this.tripsAvoiding(places, []);
      // A barrier takes a little floor on each side of its gate, which may be the very floor that a way needs.
      const lost = this.ways.filter(({ place, pinches }) => pinches && !found.has(place)).map(({ place }) => place);
      const rest = this.#router.trips(this.#starts, lost, this.#allowance?.width ?? this.required);
      for (const place of lost) found.set(place, traced(rest, place));
      this.#trips = found;
    }
    return this.#trips;
  }

  /** The shortest ways to some of the destinations that cross no barrier, and no pinch but their own. */
  tripsAvoiding(places: Place[], barriers: Shape[]): Map<Place, Trip> {
    const wanted = new Set(places);
    const found = new Map<Place, Trip>();
    for (const [pinches, ways] of groupsOf(this.ways, (way) => (wanted.has(way.place) ? way.pinches : undefined))) {
      const narrowest = pinches.length > 0 ? this.#allowance?.width : undefined;
      const shut =
        narrowest === undefined ? [] : (this.#shortPinches?.narrow ?? []).filter((gate) => !pinches.includes(gate));
      const trips = this.#router.trips(
        this.#starts,
        ways.map(({ place }) => place),
        narrowest ?? this.required,
        { barriers: [...barriers, ...shut.map(({ cores }) => shape(cores))] },
      );
      for (const [place, trip] of trips) found.set(place, trip);
    }
    return found;
  }

  /** Whether there is a way to some other place than the destinations. */
  admits(place: Place): boolean {
    return this.#pinchesTo(place, this.#passageTo(place).width) !== undefined;
  }

  /** One for each pinch or door that cuts something off. `consequence` is given the names of what is behind it. */
  evidence(consequence: (names: string) => string): Obstruction[] {
    const blocked = this.ways.filter(({ pinches }) => !pinches);
    return groupByPinch(this.reach, blocked).map((cutOff) => {
      const evidence = cutOffEvidence(this.#survey, cutOff, this.#traveller, this.required, consequence);
      const narrowDoor = cutOff.pinch.door !== undefined && evidence.measured !== undefined;
      return { ...evidence, message: evidence.message + this.#whyNoPinch(cutOff), narrowDoor };
    });
  }

  #whyNoPinch({ width, pinch }: CutOff): string {
    return this.#allowance && meets(width, this.#allowance.width) && pinch.span
      ? " It does not count as a short pinch: it is too long, or too near another or its destination."
      : "";
  }

  /** A trip cannot end in a door that stops the traveller. */
  #passageTo(place: Place): Passage {
    const portal = this.#router.portals.get(place.owner ?? "");
    if (portal?.usable !== false) return this.reach.to(place, this.required);
    const { doorway } = portal;
    return { width: 0, pinch: () => ({ between: [doorway.door.id], at: doorway.centre, door: doorway }) };
  }

  #pinchesTo(place: Place, width: number): Gate[] | undefined {
    if (passable(width, this.required)) return NO_PINCHES;
    if (!this.#allowance || !passable(width, this.#allowance.width)) return undefined;
    this.#shortPinches ??= new ShortPinches(this.reach.network, this.required, this.#allowance);
    return this.#shortPinches.to(place);
  }
}
