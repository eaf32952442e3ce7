import type { Doorway } from "../../plan/doorways.ts";
import { type Route, routeOf } from "../../routes/route.ts";
import { doorFault, type Traveller } from "../../routes/traveller.ts";
import type { Survey } from "../survey.ts";
import { wheelchairDestinations } from "./destinations.ts";
import { journeyLegs } from "./journeys.ts";
import { type Obstruction, WheelchairWays, wheelchairRouter } from "./wheelchair-ways.ts";

/** A wheelchair at a public entrance, which some packs want wider than other doors. */
export const arriving = ({ limits }: Survey): Traveller => ({
  mode: "wheels",
  doorWidth: Math.max(limits["door-width"], limits["entrance-width"] ?? 0),
});

export const waysIn = (survey: Survey): Doorway[] =>
  [...survey.site.doorways.values()].filter(
    (doorway) => doorway.door.entrance && !doorFault(doorway, arriving(survey)),
  );

/** How a wheelchair gets in from the entrances to everywhere that it must go. */
export function wheelchairAccess(survey: Survey): WheelchairWays {
  const entrances = [...survey.take(wheelchairRouter).portals.values()].filter(({ doorway }) => doorway.door.entrance);
  const refused = entrances.filter(({ doorway }) => doorFault(doorway, arriving(survey)));
  return new WheelchairWays(
    survey,
    entrances.map(({ place }) => place),
    survey.take(wheelchairDestinations),
    { refused },
  );
}

/** All that a wheelchair must travel: in from the entrances, and along each leg of its journeys. */
export const wheelchairTravel = (survey: Survey): WheelchairWays[] => [
  ...(survey.take(wheelchairDestinations).length > 0 ? [survey.take(wheelchairAccess)] : []),
  ...survey.take(journeyLegs).flatMap(({ journey, there }) => (journey.width === undefined ? there : [])),
];

/** What stops a wheelchair on its way in. */
export const obstructions = (survey: Survey): Obstruction[] =>
  survey.take(wheelchairDestinations).length === 0
    ? []
    : survey.take(wheelchairAccess).evidence((names) => `A wheelchair cannot get to ${names}.`);

/** One route for each destination, from the nearest entrance that works. */
export function wheelchairRoutes(survey: Survey): Route[] {
  if (survey.take(wheelchairDestinations).length === 0) return [];
  const { ways, trips } = survey.take(wheelchairAccess);
  const firstEntrance = waysIn(survey)[0]?.door.id ?? null;
  return ways.map(({ id, place, width }) =>
    routeOf(trips.get(place)?.from.owner ?? firstEntrance, id, width, trips.get(place)),
  );
}
