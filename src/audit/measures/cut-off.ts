import { leastPassing } from "../../geometry/length.ts";
import { openingsTo } from "../../routes/openings.ts";
import type { Pinch } from "../../routes/pinch.ts";
import type { Passage, Reach } from "../../routes/reach.ts";
import { doorFault, type Traveller } from "../../routes/traveller.ts";
import type { Evidence, Openings } from "../rule.ts";
import type { Survey } from "../survey.ts";
import { capitalised, listed } from "../words.ts";
import type { Destination } from "./destinations.ts";

/** One pinch and everything behind it. */
export interface CutOff {
  pinch: Pinch;
  width: number;
  destinations: Destination[];
  reach: Reach;
}

export function groupByPinch(reach: Reach, ways: (Destination & Passage)[]): CutOff[] {
  const groups = new Map<string, CutOff>();
  for (const way of ways) {
    const pinch = way.pinch();
    const key = JSON.stringify([pinch.between, pinch.at]);
    const group = groups.get(key) ?? { pinch, width: way.width, destinations: [], reach };
    group.destinations.push(way);
    groups.set(key, group);
  }
  return [...groups.values()];
}

/** `consequence` finishes the message, given the names of what is cut off. */
export function cutOffEvidence(
  survey: Survey,
  { pinch, width, destinations, reach }: CutOff,
  traveller: Traveller,
  required: number,
  consequence: (names: string) => string,
): Evidence {
  const names = listed([...new Set(destinations.map(({ name }) => name))]);
  const items = [...new Set(pinch.between)];
  const openings: Openings = (price, most) =>
    openingsTo(reach, destinations[0].place, leastPassing(required), price, most);
  const common = { items, affects: destinations.map(({ id }) => id), at: pinch.at, required, openings };
  const says = (cause: string): string => `${capitalised(cause)} ${capitalised(consequence(names))}`;
  if (!pinch.door)
    return { ...common, message: says(causeOf(survey, pinch, width, required)), span: pinch.span, measured: width };
  const name = survey.name(pinch.door.door.id);
  const fault = doorFault(pinch.door, traveller);
  if (fault === "closed" || fault === "steps")
    return { ...common, message: says(`${name} ${fault === "closed" ? "is closed" : "is not step-free"}.`) };
  const needs = fault ? traveller.doorWidth : (survey.limits["entrance-width"] ?? traveller.doorWidth);
  const cause = `${name} is ${survey.length(pinch.door.clear)} wide and needs ${survey.length(needs)}.`;
  return { ...common, message: says(cause), measured: pinch.door.clear, required: needs };
}

function causeOf(survey: Survey, { between: [one, other = one] }: Pinch, width: number, required: number): string {
  const [first, second] = [survey.name(one), survey.name(other)];
  const shortfall = `${survey.length(width)} and needs ${survey.length(required)}`;
  const types = [one, other].map((id) => survey.site.item.get(id)?.type);
  if (types[1] === "station") {
    return width < 0.5
      ? `${second} is not on open floor: ${first} is in the way.`
      : `Beside ${first}, the room at ${second} is ${shortfall}.`;
  }
  if (width < 0.5 && types.some((type) => type === "platform" || type === "steps")) {
    return `There is no ramp past ${types[0] === "platform" || types[0] === "steps" ? first : second}.`;
  }
  const things = one === other ? `two parts of ${first}` : `${first} and ${second}`;
  return width < 0.5 ? `There is no gap between ${things}.` : `The gap between ${things} is ${shortfall}.`;
}
