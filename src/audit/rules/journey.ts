import { journeyName } from "../../plan/venue.ts";
import { journeyLegs } from "../measures/journeys.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";

export function journey(survey: Survey): Evidence[] {
  return survey
    .take(journeyLegs)
    .flatMap(({ journey, from, to, there }) =>
      there
        .evidence(() => `${journeyName(journey)} cannot go from ${from.name} to ${to.name}.`)
        .map((evidence) => ({ ...evidence, key: `${journey.id}:${from.id}:${to.id}` })),
    );
}
