import { nameOf } from "../../plan/item.ts";
import { byId } from "../../plan/plan.ts";
import type { Journey } from "../../plan/venue.ts";
import { placeOf } from "../../routes/place.ts";
import { type Route, routeOf } from "../../routes/route.ts";
import type { Survey } from "../survey.ts";
import type { Destination } from "./destinations.ts";
import { WheelchairWays, wheelchairRouter } from "./wheelchair-ways.ts";

export interface Leg {
  journey: Journey;
  from: Destination;
  to: Destination;
  /** From the leg's start. */
  there: WheelchairWays;
}

export function journeyLegs(survey: Survey): Leg[] {
  return (survey.plan.journeys ?? []).toSorted(byId).flatMap((journey) => {
    const stops = journey.stops.flatMap((id): Destination[] => {
      const item = survey.site.item.get(id);
      return item
        ? [
            {
              id,
              name: nameOf(item),
              place: survey.take(wheelchairRouter).portals.get(id)?.place ?? placeOf(survey.site, item),
            },
          ]
        : [];
    });
    return stops.slice(1).map((to, i) => {
      const from = stops[i];
      return { journey, from, to, there: new WheelchairWays(survey, [from.place], [to], { width: journey.width }) };
    });
  });
}

export const journeyRoutes = (survey: Survey): (Route & { journey: string })[] =>
  survey.take(journeyLegs).map(({ journey, from, to, there }) => ({
    journey: journey.id,
    ...routeOf(from.id, to.id, there.ways[0].width, there.trips.get(to.place)),
  }));
