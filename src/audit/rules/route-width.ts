import { itemsOf } from "../../plan/plan.ts";
import { obstructions, waysIn } from "../measures/access.ts";
import { climbsOnTo } from "../measures/amenities.ts";
import { wheelchairDestinations } from "../measures/destinations.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";

export function* routeWidth(survey: Survey): Generator<Evidence> {
  const affects = survey.take(wheelchairDestinations).map(({ id }) => id);
  if (waysIn(survey).length === 0 && affects.length > 0) {
    const message = "Wheelchair routes cannot be checked until the room has an entrance for a wheelchair.";
    yield { level: "review", message, items: [], affects };
    return;
  }
  yield* survey.take(obstructions).filter(({ narrowDoor }) => !narrowDoor);
  for (const stage of survey.pack.amenities
    ? itemsOf(survey.site, "fixture").filter(({ role }) => role === "stage")
    : []) {
    const climbs = climbsOnTo(survey, stage);
    if (climbs.length === 0 || climbs.some(({ type }) => type === "ramp")) continue;
    const message = `${survey.name(stage.id)} has steps and no ramp, so a wheelchair cannot get on to it.`;
    yield {
      key: `steps:${stage.id}`,
      message,
      source: survey.pack.cites?.stage,
      items: climbs.map(({ id }) => id),
      affects: [stage.id],
      at: [climbs[0].x, climbs[0].y],
    };
  }
}
