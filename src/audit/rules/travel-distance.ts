import { type End, egress, endInDoor } from "../measures/egress.ts";
import { walkers } from "../measures/walkers.ts";
import { tooFar, walksOver } from "../measures/walks.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";

/** Each exit, with the distance that remains beyond it. */
export const exitsOnward = (survey: Survey): End[] =>
  survey
    .take(egress)
    .exits.map((portal) => endInDoor(portal, survey.pack.escape?.travelEndsAtDoor ? 0 : portal.doorway.door.onward));

/** The walk to an exit from the worst seat or station, or from the furthest floor where people stand. */
export function travelDistance(survey: Survey): Evidence[] {
  const limit = survey.limit("travel-distance");
  const inRows = Math.min(limit, survey.pack.inRows?.["travel-distance"] ?? limit);
  const walks = walksOver(survey, exitsOnward(survey), survey.take(walkers), ({ amongRows }) =>
    amongRows ? inRows : limit,
  );
  return tooFar(survey, walks, "an exit").map((evidence) => ({ ...evidence, key: "worst" }));
}
