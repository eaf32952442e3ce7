import { leastPassing, meets } from "../../geometry/length.ts";
import { seatCountOf } from "../../plan/item.ts";
import type { Place } from "../../routes/place.ts";
import { aisles } from "../measures/aisles.ts";
import { cutOffEvidence, groupByPinch } from "../measures/cut-off.ts";
import { type Destination, occupiedPlaces } from "../measures/destinations.ts";
import { egress, walker } from "../measures/egress.ts";
import { type Sitter, sitterName, sitters } from "../measures/sitters.ts";
import { tooFar, walksOver } from "../measures/walks.ts";
import { packLimitsOf } from "../packs.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";

/** An accessway runs to the far side of its last place, half a place beyond the seat; less a tape's worth of doubt. */
const HALF_A_PLACE = 280;

/** Every seat at a table has a way to an aisle that is wide enough for its length. */
export function* accessway(survey: Survey): Generator<Evidence> {
  const least = survey.limit("accessway");
  const { reach } = survey.take(egress);
  const seats = survey.take(sitters).filter(({ inRow }) => !inRow);
  const standing = survey.take(occupiedPlaces).filter(({ id, place }) => {
    const item = survey.site.item.get(id);
    return item && seatCountOf(item) === 0 && !reach.admits(place, leastPassing(least));
  });
  const boxedIn = seats.filter(({ spots }) => !spots[0].stretch).map(destinationOf);
  yield* pinches(survey, [...standing, ...boxedIn], least, (names) => `Nobody can get from ${names} to an aisle.`);

  const offAisle = seats.filter(({ spots: [spot] }) => spot.stretch && !spot.onAisle);
  const furthest = survey.limits["aisle-distance"];
  if (offAisle.length === 0 || (!furthest && !survey.pack.accessway)) return;
  const mouths = survey.take(aisles).mouths();
  if (furthest)
    yield* tooFar(
      survey,
      walksOver(survey, mouths, offAisle, () => furthest),
      "an aisle",
    ).map((evidence) => ({ ...evidence, key: "distance" }));
  for (const [required, narrow] of tooNarrow(survey, mouths, offAisle)) {
    yield* pinches(
      survey,
      narrow.map(destinationOf),
      required,
      (names) => `It is a long way from ${names} to an aisle, so the way must be wider.`,
    );
  }
}

const destinationOf = (sitter: Sitter): Destination => ({
  id: sitter.item.id,
  name: sitterName(sitter),
  place: sitter.spots[0].place,
});

function pinches(
  survey: Survey,
  blocked: Destination[],
  required: number,
  consequence: (names: string) => string,
): Evidence[] {
  const { reach } = survey.take(egress);
  const ways = blocked.map((destination) => ({ ...destination, ...reach.to(destination.place, required) }));
  return groupByPinch(reach, ways).map((cutOff) =>
    cutOffEvidence(survey, cutOff, walker(survey), required, consequence),
  );
}

/**
 * The seats whose way is too narrow for its length, by the width that they need. A wider way may be a longer one, so
 * each seat is tried at the width that its last way called for, until one is enough or there is none so wide.
 */
function tooNarrow(survey: Survey, mouths: Map<Place, number>, seats: Sitter[]): Map<number, Sitter[]> {
  const failed = new Map<number, Sitter[]>();
  const rule = survey.pack.accessway;
  if (!rule) return failed;
  const { router, reach } = survey.take(egress);
  const least = survey.limit("accessway");
  const base = packLimitsOf(survey.plan).accessway ?? least;
  const squeezeOf = (sitter: Sitter): number => Math.max(0, sitter.lead - survey.site.chairDepth / 2);
  const widthFor = (length: number): number =>
    Math.min(
      survey.limit("side-aisle"),
      Math.min(least, base) +
        rule.perStep * Math.max(0, Math.ceil((length + HALF_A_PLACE - rule.freeLength) / rule.step)),
    );
  let pending = new Map(seats.map((sitter) => [sitter, least]));
  while (pending.size > 0) {
    // The widest first: where gaps are even, that one search settles every seat.
    const width = [...pending.values()].reduce((a, b) => Math.max(a, b));
    const fitting = [...pending.keys()].filter(
      ({ spots }) => width === least || reach.admits(spots[0].place, leastPassing(width)),
    );
    const trips = router.trips(
      [...mouths.keys()],
      fitting.map(({ spots }) => spots[0].place),
      width,
      { headStart: (place) => mouths.get(place) ?? 0 },
    );
    const next = new Map<Sitter, number>();
    for (const [sitter, asked] of pending) {
      const trip = trips.get(sitter.spots[0].place);
      const needs = trip ? widthFor(trip.length + squeezeOf(sitter)) : asked;
      if (trip && meets(width, needs)) continue;
      const now = asked === width ? needs : asked;
      if (now === asked && asked === width) failed.set(now, [...(failed.get(now) ?? []), sitter]);
      else if (now === asked || reach.admits(sitter.spots[0].place, leastPassing(now))) next.set(sitter, now);
      else if (!failed.get(now)?.push(sitter)) failed.set(now, [sitter]);
    }
    pending = next;
  }
  return failed;
}
