import { meets } from "../../geometry/length.ts";
import { itemsOf, ROOM } from "../../plan/plan.ts";
import type { Place } from "../../routes/place.ts";
import { centreAt, STAND_OFF, sideRims } from "../../routes/rim.ts";
import { radiusFor } from "../../routes/router.ts";
import { egress } from "../measures/egress.ts";
import { sitters } from "../measures/sitters.ts";
import { tooFar, walksOver } from "../measures/walks.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";

/** Each exit, with the distance that remains beyond it. */
export const exitsOnward = (survey: Survey): Map<Place, number> =>
  new Map(
    survey
      .take(egress)
      .exits.map(({ place, doorway }) => [
        place,
        survey.pack.escape?.travelEndsAtDoor ? 0 : (doorway.door.onward ?? 0),
      ]),
  );

/** The walk from the worst seat to an exit; in a room with no seats, from its worst corner or station. */
export function travelDistance(survey: Survey): Evidence[] {
  const limit = survey.limit("travel-distance");
  const inRows = Math.min(limit, survey.pack.inRows?.["travel-distance"] ?? limit);
  const everyone = survey.take(sitters);
  if (everyone.length === 0) return fromOpenFloor(survey, limit);
  const walks = walksOver(survey, exitsOnward(survey), everyone, ({ item }) =>
    item.type === "chairs" && item.rows * item.perRow > 1 ? inRows : limit,
  );
  return tooFar(survey, walks, "an exit").map((evidence) => ({ ...evidence, key: "seats" }));
}

function fromOpenFloor(survey: Survey, required: number): Evidence[] {
  const { router } = survey.take(egress);
  const { floor } = router.passages;
  const width = survey.limit("accessway");
  const radius = radiusFor(width) + STAND_OFF;
  const corners = floor.obstacles
    .filter(({ owner }) => owner === ROOM)
    .flatMap((edge) => floor.touchable([sideRims(edge)[1]], radius))
    .flatMap((part) => [part.from, (part.from + part.to) / 2, part.to].map((t) => centreAt(part, t, radius)));
  const places = [...corners, ...itemsOf(survey.site, "station").map(({ x, y }): [number, number] => [x, y])].map(
    (point) => ({ point }),
  );
  const exits = exitsOnward(survey);
  const trips = router.trips([...exits.keys()], places, width, { headStart: (place) => exits.get(place) ?? 0 });
  const [worst] = places
    .map((place) => ({ at: place.point, measured: trips.get(place)?.length ?? 0 }))
    .sort((a, b) => b.measured - a.measured);
  if (!worst || meets(required, worst.measured)) return [];
  const message = `The furthest part of the room is ${survey.length(worst.measured)} from an exit, and may be ${survey.length(required)}.`;
  return [{ key: "floor", message, items: [], ...worst, required }];
}
