import { leastPassing } from "../geometry/length.ts";
import type { Passage, Pinch, Reach } from "../routes/reach.ts";
import { doorFault, type Traveller } from "../routes/traveller.ts";
import type { Destination } from "./destinations.ts";
import type { Evidence, Openings } from "./rule.ts";
import type { Survey } from "./survey.ts";
import { capitalised, listed } from "./words.ts";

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
    reach.openings(destinations[0].place, leastPassing(required), price, most);
  const common = { items, affects: destinations.map(({ id }) => id), at: pinch.at, required, openings };
  const says = (cause: string): string => `${capitalised(cause)} ${capitalised(consequence(names))}`;
  const [first, second = first] = pinch.between.map((id) => survey.name(id));
  if (pinch.door) {
    const fault = doorFault(pinch.door, traveller);
    if (fault !== "narrow")
      return { ...common, message: says(`${first} ${fault === "closed" ? "is closed" : "is not step-free"}.`) };
    const cause = `${first} is ${survey.length(pinch.door.clear)} wide and needs ${survey.length(traveller.doorWidth)}.`;
    return { ...common, message: says(cause), measured: pinch.door.clear, required: traveller.doorWidth };
  }
  const things = items.length === 1 ? `two parts of ${first}` : `${first} and ${second}`;
  const shortfall = `${survey.length(width)} and needs ${survey.length(required)}`;
  const isPoint = survey.site.item.get(items[1])?.type === "station";
  const cause =
    width < 0.5
      ? isPoint
        ? `${second} is not on open floor: ${first} is in the way.`
        : `There is no gap between ${things}.`
      : isPoint
        ? `Beside ${first}, the room at ${second} is ${shortfall}.`
        : `The gap between ${things} is ${shortfall}.`;
  return { ...common, message: says(cause), span: pinch.span, measured: width };
}
