import { findRoute } from "../../audit/find-route.ts";
import { wheelchairRoutes } from "../../audit/measures/access.ts";
import { journeyRoutes } from "../../audit/measures/journeys.ts";
import type { Survey } from "../../audit/survey.ts";
import { boxCentre } from "../../geometry/box.ts";
import { dot, type Point, rotate, step, subtract } from "../../geometry/point.ts";
import { segmentsOf, withoutRepeats } from "../../geometry/polygon.ts";
import { type Shape, shape } from "../../geometry/shape.ts";
import type { Frame } from "./frame.ts";

const lane = (points: Point[], width: number): Shape[] =>
  segmentsOf(withoutRepeats(points)).map((segment) => shape(segment, width / 2));

/**
 * Ways to keep open through a layout whose own gaps are too narrow to serve: the routes that wheelchairs need and, where
 * exits count only if an aisle joins them, one set of lanes by the shortest ways and one square to the walls.
 */
export function laneSets(survey: Survey, { turn, box, axis }: Frame, aisle: number): Shape[][] {
  const { plan, site, pack, limits } = survey;
  const routes = [...survey.take(wheelchairRoutes), ...survey.take(journeyRoutes)].flatMap(({ points }) =>
    lane(points, limits["route-width"]),
  );
  const exits = pack.escape ? [...site.doorways.values()].filter(({ door }) => door.exit && !door.closed) : [];
  if (exits.length < 2) return routes.length > 0 ? [routes] : [];
  const hub = rotate([axis, boxCentre(box)[1]], turn);
  const shortest = exits
    .slice(1)
    .flatMap(({ door }, i) =>
      lane(findRoute(plan, { from: exits[i].door.id, to: door.id, width: aisle }).points, aisle),
    );
  const square = exits.flatMap(({ centre, inward }) =>
    lane([centre, step(centre, inward, dot(subtract(hub, centre), inward)), hub], aisle),
  );
  return [shortest, square].map((lanes) => [...routes, ...lanes]);
}
