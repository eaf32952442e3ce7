import type { Point } from "../../geometry/point.ts";
import type { Plan } from "../../plan/plan.ts";
import { STAND_OFF } from "../../routes/rim.ts";
import { radiusFor } from "../../routes/router.ts";
import { egress } from "../measures/egress.ts";
import { exitsOnward } from "../rules/travel-distance.ts";
import { Survey } from "../survey.ts";

/** The walk to the nearest exit from each point of a grid, found as the audit finds it from a seat. */
export interface ExitDistances {
  /** The first point. The rest follow `spacing` millimetres apart, row by row. */
  origin: Point;
  spacing: number;
  columns: number;
  /** Millimetres: Infinity where there is no way out, and NaN where nobody can stand. */
  lengths: Float32Array;
  /** The most that the pack allows, if it says. */
  limit?: number;
}

const MOST_POINTS = 4000;
/** In millimetres. */
const CLOSEST = 200;

export function exitDistances(plan: Plan): ExitDistances {
  const survey = new Survey(plan);
  const { router } = survey.take(egress);
  const { floor } = router.passages;
  const { minX, minY, maxX, maxY } = floor.box;
  const [across, down] = [maxX - minX, maxY - minY];
  const spacing = Math.max(CLOSEST, Math.sqrt((across * down) / MOST_POINTS));
  const [columns, rows] = [Math.ceil(across / spacing), Math.ceil(down / spacing)];
  const origin: Point = [(minX + maxX - (columns - 1) * spacing) / 2, (minY + maxY - (rows - 1) * spacing) / 2];
  const width = survey.limits.accessway ?? survey.limit("aisle-width");
  const places = Array.from({ length: columns * rows }, (_, i) => {
    const point: Point = [origin[0] + (i % columns) * spacing, origin[1] + Math.floor(i / columns) * spacing];
    return floor.holds(point) && floor.nearest(point).distance >= radiusFor(width) + STAND_OFF ? { point } : undefined;
  });
  const exits = new Map(exitsOnward(survey).map(({ place, beyond }) => [place, beyond]));
  const trips = router.trips(
    [...exits.keys()],
    places.flatMap((place) => place ?? []),
    width,
    { headStart: (exit) => exits.get(exit) ?? 0 },
  );
  const lengths = Float32Array.from(places, (place) => (place ? (trips.get(place)?.length ?? Infinity) : Number.NaN));
  return { origin, spacing, columns, lengths, limit: survey.limits["travel-distance"] };
}
