import type { Place } from "../../routes/place.ts";
import type { Trip } from "../../routes/router.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";
import { capitalised, counted } from "../words.ts";
import { egress } from "./egress.ts";
import { type Sitter, sitterName } from "./sitters.ts";
import type { Spot } from "./spots.ts";

/** How far the worst-placed person of a seat or row walks to the nearest of some places. */
export interface Walk {
  sitter: Sitter;
  length: number;
  limit: number;
  /** From that place to the sitter's nearer spot. */
  trip: Trip;
}

/** In a row that is open at both ends, the worst seat is where the two ways are equally long. */
function worstOf(lengths: number[], lead: number): number {
  const oneWay = Math.min(...lengths) + lead;
  return lengths.length === 2 ? Math.min(oneWay, (lengths[0] + lengths[1] + lead) / 2) : oneWay;
}

/**
 * The walks that are longer than their limits. `ends` are the places to walk to, each with the distance that remains
 * beyond it. One search to whole stretches of edge clears most seats; only the rest are followed one by one.
 */
export function walksOver(
  survey: Survey,
  ends: Map<Place, number>,
  who: Sitter[],
  limitOf: (sitter: Sitter) => number,
): Walk[] {
  const { router } = survey.take(egress);
  const search = (places: Place[]): Map<Place, Trip> =>
    router.trips([...ends.keys()], places, survey.limit("accessway"), { headStart: (place) => ends.get(place) ?? 0 });
  const open = (sitter: Sitter): Spot[] => sitter.spots.filter(({ stretch }) => stretch);
  const walkers = who.filter((sitter) => open(sitter).length > 0);

  const rough = search(walkers.flatMap((sitter) => open(sitter).map(({ stretch }) => stretch?.place as Place)));
  const atMost = ({ stretch }: Spot): number =>
    (rough.get(stretch?.place as Place)?.length ?? Infinity) + (stretch?.length ?? 0);
  const doubtful = walkers.filter((sitter) => worstOf(open(sitter).map(atMost), sitter.lead) > limitOf(sitter));

  const exact = search(doubtful.flatMap((sitter) => open(sitter).map(({ place }) => place)));
  return doubtful.flatMap((sitter) => {
    const trips = open(sitter)
      .flatMap(({ place }) => exact.get(place) ?? [])
      .sort((a, b) => a.length - b.length);
    if (trips.length === 0) throw new Error(`the way from ${sitterName(sitter)} could not be traced`);
    const [length, limit] = [
      worstOf(
        trips.map((trip) => trip.length),
        sitter.lead,
      ),
      limitOf(sitter),
    ];
    return Math.round(length) > Math.round(limit) ? [{ sitter, length, limit, trip: trips[0] }] : [];
  });
}

/** One finding for some walks that are too long, led by the worst. `goal` says where they lead. */
export function tooFar(survey: Survey, walks: Omit<Walk, "trip">[], goal: string): Evidence[] {
  if (walks.length === 0) return [];
  const { sitter, length, limit } = walks.reduce((a, b) => (b.length - b.limit > a.length - a.limit + 1e-3 ? b : a));
  const others =
    walks.length > 1
      ? ` ${counted(walks.length - 1, sitter.inRow ? "more row is" : "more seat is", sitter.inRow ? "more rows are" : "more seats are")} too far as well.`
      : "";
  return [
    {
      message: `${capitalised(sitterName(sitter))} is ${survey.length(length)} from ${goal}, and may be ${survey.length(limit)}.${others}`,
      items: [sitter.item.id],
      affects: [...new Set(walks.map((walk) => walk.sitter.item.id))],
      at: sitter.at,
      measured: length,
      required: limit,
    },
  ];
}
