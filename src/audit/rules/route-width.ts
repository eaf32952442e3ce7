import { hasWayIn, obstructions } from "../access.ts";
import { wheelchairDestinations } from "../destinations.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";

export function routeWidth(survey: Survey): Evidence[] {
  const affects = survey.take(wheelchairDestinations).map(({ id }) => id);
  if (hasWayIn(survey) || affects.length === 0) return obstructions(survey, false);
  const message = "Wheelchair routes cannot be checked until the room has an entrance for a wheelchair.";
  return [{ level: "review", message, items: [], affects }];
}
