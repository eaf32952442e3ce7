import { BoxIndex, boxOf } from "../../geometry/box.ts";
import { meets } from "../../geometry/length.ts";
import { distance } from "../../geometry/point.ts";
import { ROOM } from "../../plan/plan.ts";
import type { Place } from "../../routes/place.ts";
import { type Router, radiusFor, type Trip } from "../../routes/router.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";
import { capitalised } from "../words.ts";
import { type End, egress } from "./egress.ts";
import { isOpen, type Spot, standingAt, walkingRadius } from "./spots.ts";
import type { Walker } from "./walkers.ts";
import { Waypoints } from "./waypoints.ts";

/**
 * How far people walk to the nearest of some ends, by ways of one width. The shortest way is costly to find, so each
 * walk also has two quick bounds, which settle most of them.
 */
export class Walks {
  readonly #router: Router;
  readonly #ends: End[];
  readonly #width: number;
  readonly #radius: number;
  readonly #stepOut: number;
  readonly #waypoints: Waypoints;

  constructor(survey: Survey, ends: End[], width = survey.limit("accessway")) {
    this.#router = survey.take(egress).router;
    this.#ends = ends;
    this.#width = width;
    this.#radius = radiusFor(width);
    this.#stepOut = walkingRadius(survey);
    this.#waypoints = new Waypoints(this.#router, ends, this.#radius);
  }

  /** For a walker who has this width at their own spot. */
  atMost(walker: Walker): number {
    return this.#worstSeat(walker, (spot) => this.#waypoints.lengthFrom(spot));
  }

  /** As the crow flies. */
  atLeast(walker: Walker): number {
    return this.#worstSeat(walker, ({ place }) => {
      const from = standingAt(place, this.#radius);
      return this.#ends.reduce((least, { at, beyond }) => Math.min(least, distance(from, at) + beyond), Infinity);
    });
  }

  /** Infinity for a walker with no way of this width. */
  exactly(who: Walker[]): Map<Walker, number> {
    const spots = who.flatMap((walker) => walker.spots.filter(isOpen));
    const beyond = new Map(this.#endsInRange(spots).map((end) => [end.place, end.beyond]));
    const trips: Map<Place, Trip> = this.#router.trips(
      [...beyond.keys()],
      spots.map(({ place }) => place),
      this.#width,
      { headStart: (place) => beyond.get(place) ?? 0 },
    );
    return new Map(
      who.map((walker) => [walker, this.#worstSeat(walker, ({ place }) => trips.get(place)?.length ?? Infinity)]),
    );
  }

  /** In a row that is open at both ends, the worst seat is where the two ways are equally long. */
  #worstSeat({ spots, lead }: Walker, lengthFrom: (spot: Spot) => number): number {
    // A way starts at the centre of a disc, a step out from the edge that it touches.
    const whole = (spot: Spot): number => lengthFrom(spot) + ("rims" in spot.place ? this.#stepOut : 0);
    if (spots.length === 1) return whole(spots[0]) + lead;
    const lengths = spots.filter(isOpen).map(whole);
    const oneWay = Math.min(...lengths) + lead;
    return lengths.length === 2 ? Math.min(oneWay, (lengths[0] + lengths[1] + lead) / 2) : oneWay;
  }

  /** The ends that could be the nearest to one of some spots. */
  #endsInRange(spots: Spot[]): End[] {
    const ranges = spots.map((spot) => ({
      from: standingAt(spot.place, this.#radius),
      length: this.#waypoints.lengthFrom(spot) + 1,
    }));
    if (ranges.some(({ length }) => length === Infinity)) return this.#ends;
    const index = new BoxIndex(ranges, ({ from, length }) => boxOf([from], Math.max(0, length)));
    return this.#ends.filter(({ at, beyond }) =>
      index.near(boxOf([at]), Math.max(0, -beyond)).some(({ from, length }) => distance(from, at) + beyond <= length),
    );
  }
}

export interface Walk {
  walker: Walker;
  /** Exact for the walk that is furthest over its limit. Any other may be longer than this. */
  length: number;
  limit: number;
}

const excessOf = ({ length, limit }: Walk): number => length - limit;

/** A walk that may be over its limit: `length` is the least that it can be. */
type Doubt = Walk & { most: number };

/** Tracing more walks than this means searching most of a large hall. */
const MANY_WALKS = 60;

/**
 * Traces the walks that could be the worst. Where there are many, and the likeliest of them is over its limit, that
 * one stands for them all: the rule is decided either way.
 */
function traceWorst(walks: Walks, doubts: Doubt[]): Map<Walker, number> {
  const worstAtLeast = doubts.reduce((worst, walk) => Math.max(worst, excessOf(walk)), 0);
  const contenders = doubts.filter(({ most, limit }) => most - limit >= worstAtLeast - 1);
  if (contenders.length > MANY_WALKS) {
    const { walker, limit } = contenders.reduce((a, b) => (excessOf(b) > excessOf(a) + 1e-3 ? b : a));
    const traced = walks.exactly([walker]);
    if (!meets(limit, traced.get(walker) as number)) return traced;
  }
  return walks.exactly(contenders.map(({ walker }) => walker));
}

/**
 * The walks to the nearest of some ends that are longer than their limits. It is empty only if there are none, but
 * beside some that are far over it may leave out some that are only just over.
 */
export function walksOver(survey: Survey, ends: End[], who: Walker[], limitOf: (walker: Walker) => number): Walk[] {
  if (who.length === 0) return [];
  const walks = new Walks(survey, ends);
  const doubtful: Doubt[] = [];
  for (const walker of who) {
    const most = walks.atMost(walker);
    const limit = limitOf(walker);
    if (!meets(limit, most)) doubtful.push({ walker, length: walks.atLeast(walker), most, limit });
  }
  const exact = traceWorst(walks, doubtful);
  return doubtful.flatMap(({ walker, length: least, limit }) => {
    const length = exact.get(walker) ?? least;
    if (length === Infinity) throw new Error(`the way from ${walker.name()} could not be traced`);
    return meets(limit, length) ? [] : [{ walker, length, limit }];
  });
}

/** One finding for some walks that are too long, led by the worst. `goal` says where they lead. */
export function tooFar(survey: Survey, walks: Walk[], goal: string): Evidence[] {
  if (walks.length === 0) return [];
  const { walker, length, limit } = walks.reduce((a, b) => (excessOf(b) > excessOf(a) + 1e-3 ? b : a));
  const more = walks.filter((walk) => walk.walker.kind === walker.kind).length - 1;
  const others =
    more > 0 && walker.kind !== "floor"
      ? ` At least ${more} more ${walker.kind}${more > 1 ? "s are" : " is"} too far as well.`
      : "";
  const isItem = (id: string): boolean => id !== ROOM;
  return [
    {
      message: `${capitalised(walker.name())} is ${survey.length(length)} from ${goal}, and may be ${survey.length(limit)}.${others}`,
      items: [walker.owner].filter(isItem),
      affects: walks.map((walk) => walk.walker.owner).filter(isItem),
      at: walker.at,
      measured: length,
      required: limit,
    },
  ];
}
