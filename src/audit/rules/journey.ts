import { journeyLegs } from "../measures/journeys.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";

export function journey(survey: Survey): Evidence[] {
  return survey
    .take(journeyLegs)
    .flatMap(({ journey: { id, label }, from, to, there }) =>
      there
        .evidence(() => `${label || `Journey ${id}`} cannot go from ${from.name} to ${to.name}.`)
        .map((evidence) => ({ ...evidence, key: `${id}:${from.id}:${to.id}` })),
    );
}
