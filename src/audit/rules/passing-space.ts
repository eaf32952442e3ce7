import { leastPassing } from "../../geometry/length.ts";
import { type Point, pointAlong } from "../../geometry/point.ts";
import { wheelchairAccess } from "../measures/access.ts";
import { wheelchairDestinations } from "../measures/destinations.ts";
import { hasSquareAround } from "../measures/squares.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";
import { listed } from "../words.ts";

/** Two wheelchairs can pass each other at least once in every interval of a route. */
export function passingSpace(survey: Survey): Evidence[] {
  if (survey.take(wheelchairDestinations).length === 0) return [];
  const [size, interval] = [survey.limit("passing-space"), survey.limit("passing-interval")];
  const { ways, trips, reach, required } = survey.take(wheelchairAccess);
  const { floor, cells } = reach.network.passages;
  const stride = Math.max(100, size / 4);
  const known = new Map<string, boolean>();
  const hasSpace = (point: Point): boolean => {
    const key = String(point.map((value) => Math.round(value / 50)));
    if (!known.has(key)) known.set(key, hasSquareAround(floor, point, size));
    return known.get(key) as boolean;
  };
  /** Where three ways meet there may be a T to pass in, which is not measured. */
  const isJunction = (point: Point): boolean =>
    (cells.borders[cells.locate(point) ?? -1] ?? []).filter(({ width }) => width >= leastPassing(required)).length > 2;

  const stretches = new Map<string, { at: Point; doubtful: boolean; names: string[]; affects: string[] }>();
  for (const { id, name, place } of ways) {
    const trip = trips.get(place);
    if (!trip || trip.length <= interval) continue;
    const points = trip.points();
    for (let passed = 0; trip.length - passed > interval; ) {
      const backwards = Array.from({ length: Math.ceil(interval / stride) }, (_, i) => passed + interval - i * stride);
      const next = backwards.find((length) => hasSpace(pointAlong(points, length)));
      if (next !== undefined) {
        passed = next;
        continue;
      }
      const at = pointAlong(points, passed + interval / 2);
      const { owner } = floor.nearest(at).obstacle;
      const doubtful =
        survey.pack.teeArm !== undefined && backwards.some((length) => isJunction(pointAlong(points, length)));
      const stretch = stretches.get(owner) ?? { at, doubtful, names: [], affects: [] };
      stretch.names.push(name);
      stretch.affects.push(id);
      stretches.set(owner, stretch);
      break;
    }
  }
  const isOwnInterval = survey.pack.passingIntervalUnconfirmed && !survey.isStrict("passing-interval");
  return [...stretches].map(([owner, { at, doubtful, names, affects }]) => ({
    level: doubtful || isOwnInterval ? "review" : "fail",
    message: `The route to ${listed(names)} runs over ${survey.length(interval)} with no square of ${survey.length(size)} for two wheelchairs to pass.${doubtful ? " A junction on the way may serve." : ""}`,
    items: [owner],
    affects,
    at,
    required: size,
  }));
}
