import { leastPassing } from "../../geometry/length.ts";
import { passable } from "../../routes/route.ts";
import { cutOffEvidence, groupByPinch } from "../measures/cut-off.ts";
import { occupiedPlaces } from "../measures/destinations.ts";
import { egress, walker } from "../measures/egress.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";

export function aisleWidth(survey: Survey): Evidence[] {
  const required = survey.limit("aisle-width");
  const places = survey.take(occupiedPlaces);
  if (places.length === 0) return [];
  const { reach } = survey.take(egress);
  const blocked = places
    .filter(({ place }) => !reach.admits(place, leastPassing(Math.max(1, required))))
    .map((destination) => ({ ...destination, ...reach.to(destination.place, required) }))
    .filter(({ width }) => !passable(width, required));
  return groupByPinch(reach, blocked).map((cutOff) =>
    cutOffEvidence(survey, cutOff, walker(survey), required, (names) => `People at ${names} cannot get to an exit.`),
  );
}
