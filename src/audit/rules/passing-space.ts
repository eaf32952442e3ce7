import { leastPassing, meets } from "../../geometry/length.ts";
import { type Point, pointAlong } from "../../geometry/point.ts";
import { groupsOf } from "../../plan/groups.ts";
import { remembered } from "../../plan/remembered.ts";
import type { Trip } from "../../routes/router.ts";
import { wheelchairTravel } from "../measures/access.ts";
import { hasSquareAround } from "../measures/squares.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";
import { listed } from "../words.ts";

/** Two wheelchairs can pass each other at least once in every interval of a route. */
export function passingSpace(survey: Survey): Evidence[] {
  const [size, interval] = [survey.limit("passing-space"), survey.limit("passing-interval")];
  const floor = survey.site.floor("wheels");
  // Routes from one door share their first stretches, and so the points that are tried on them.
  const known = new Map<string, boolean>();
  const hasSpace = (point: Point): boolean => {
    const key = `${Math.round(point[0])} ${Math.round(point[1])}`;
    return remembered(known, key, () => hasSquareAround(floor, point, size));
  };
  const cramped = survey.take(wheelchairTravel).flatMap(({ ways, trips }) =>
    ways.flatMap(({ id, name, place }) => {
      const trip = trips.get(place);
      const stretch = trip && firstStretchWithout(trip, interval, Math.max(100, size / 4), hasSpace);
      return stretch ? { id, name, stretch, at: stretch[stretch.length >> 1] } : [];
    }),
  );
  return [...groupsOf(cramped, ({ at }) => floor.nearest(at).obstacle.owner)].map(([owner, ways]) => {
    const mayHaveTee = ways.every(({ stretch }) => stretch.some((point) => mayBeTee(survey, point)));
    const names = listed([...new Set(ways.map(({ name }) => name))]);
    return {
      level: mayHaveTee || !survey.isConfirmed("passing-interval") ? "review" : "fail",
      message: `The route to ${names} runs over ${survey.length(interval)} with no square of ${survey.length(size)} for two wheelchairs to pass.${mayHaveTee ? " A junction on the way may serve." : ""}`,
      items: [owner],
      affects: ways.map(({ id }) => id),
      at: ways[0].at,
      required: size,
    };
  });
}

/** Hops along a trip, each time to the furthest space within the interval. Gives the points tried where there is none. */
function firstStretchWithout(
  trip: Trip,
  interval: number,
  stride: number,
  hasSpace: (point: Point) => boolean,
): Point[] | undefined {
  if (meets(interval, trip.length)) return undefined;
  const points = trip.points();
  for (let passed = 0; !meets(interval, trip.length - passed); ) {
    const tried: Point[] = [];
    let ahead = Math.max(interval, stride);
    for (; ahead > 0; ahead -= stride) {
      const point = pointAlong(points, passed + ahead);
      if (hasSpace(point)) break;
      tried.push(point);
    }
    if (ahead <= 0) return tried;
    passed += ahead;
  }
  return undefined;
}

/** Where three ways meet there may be a T to pass in, which is not measured. */
function mayBeTee(survey: Survey, point: Point): boolean {
  const { teeArm } = survey.pack;
  if (!teeArm || survey.isStrict("passing-space")) return false;
  const { cells } = survey.passages(survey.site.floor("wheels"));
  return (
    (cells.borders[cells.locate(point) ?? -1] ?? []).filter(({ width }) => width >= leastPassing(teeArm)).length > 2
  );
}
