import { groupsOf } from "../../plan/groups.ts";
import { seatCountOf } from "../../plan/item.ts";
import { narrowAccessways } from "../measures/accessways.ts";
import { aisles } from "../measures/aisles.ts";
import { cutOffEvidence, groupByPinch } from "../measures/cut-off.ts";
import { type Destination, occupiedPlaces } from "../measures/destinations.ts";
import { type End, egress, walker } from "../measures/egress.ts";
import { type Sitter, sitters } from "../measures/sitters.ts";
import { isOpen, walkingRadius } from "../measures/spots.ts";
import { tooFar, walksOver } from "../measures/walks.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";

/** Every seat that is not in a row has a way to an aisle: short enough, and wide enough for its length. */
export function* accessway(survey: Survey): Generator<Evidence> {
  const seats = survey.take(sitters).filter(({ kind }) => kind === "seat");
  yield* boxedIn(survey, seats);

  const offAisle = seats.filter(({ spots: [spot] }) => isOpen(spot) && !spot.onAisle);
  if (offAisle.length === 0) return;
  const mouths = survey.take(aisles).mouths();
  yield* farFromAnAisle(survey, mouths, offAisle);
  for (const [required, narrow] of survey.pack.accessway ? narrowAccessways(survey, mouths, offAisle) : []) {
    const consequence = (names: string): string =>
      `It is a long way from ${names} to an aisle, so the way must be wider.`;
    yield* pinches(survey, narrow.map(destinationOf), required, consequence);
  }
}

/** The seats, and the tables that people stand at, that have no way out at all. */
function boxedIn(survey: Survey, seats: Sitter[]): Evidence[] {
  const { reach } = survey.take(egress);
  const standing = survey.take(occupiedPlaces).filter(({ id, place }) => {
    const item = survey.site.item.get(id);
    return item && seatCountOf(item) === 0 && !reach.admits(place, 2 * walkingRadius(survey));
  });
  const blocked = [...standing, ...seats.filter(({ spots }) => !isOpen(spots[0])).map(destinationOf)];
  return pinches(survey, blocked, survey.limit("accessway"), (names) => `Nobody can get from ${names} to an aisle.`);
}

function farFromAnAisle(survey: Survey, mouths: End[], seats: Sitter[]): Evidence[] {
  const furthest = survey.limits["aisle-distance"];
  if (furthest === undefined) return [];
  const walks = walksOver(survey, mouths, seats, () => furthest);
  const level = survey.isConfirmed("aisle-distance") ? "fail" : "review";
  return tooFar(survey, walks, "an aisle").map((evidence) => ({ ...evidence, key: "distance", level }));
}

const destinationOf = ({ owner, name, spots }: Sitter): Destination => ({
  id: owner,
  name: name(),
  place: spots[0].place,
});

/** One finding for each pair of things that some blocked ways must pass between. */
function pinches(
  survey: Survey,
  blocked: Destination[],
  required: number,
  consequence: (names: string) => string,
): Evidence[] {
  const { reach } = survey.take(egress);
  const ways = blocked.map((destination) => ({ ...destination, ...reach.to(destination.place, required) }));
  // Each seat along one narrow stretch finds its own pinch there.
  const stretches = groupsOf(groupByPinch(reach, ways), ({ pinch }) => JSON.stringify(pinch.between.toSorted()));
  return [...stretches.values()].map((cutOffs) => {
    const narrowest = cutOffs.reduce((a, b) => (b.width < a.width - 0.1 ? b : a));
    const destinations = [narrowest, ...cutOffs.filter((one) => one !== narrowest)].flatMap((one) => one.destinations);
    return cutOffEvidence(survey, { ...narrowest, destinations }, walker(survey), required, consequence);
  });
}
