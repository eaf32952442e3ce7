import { z } from "zod";
import { id, point, size } from "../plan/fields.ts";
import { checked, unknownId } from "../plan/input-error.ts";
import type { Plan } from "../plan/plan.ts";
import { type Place, placeOf } from "../routes/place.ts";
import { passable, type Route, routeOf } from "../routes/route.ts";
import { traced } from "../routes/router.ts";
import { Survey } from "./survey.ts";

const end = z.union([id, point]);
export const routeQuerySchema = z.strictObject({ from: end, to: end, width: size.optional() });

/** `width` is the plan's route width if left out. */
export type RouteQuery = z.infer<typeof routeQuerySchema>;

/** The widest and the shortest step-free way between two items or points. */
export function findRoute(plan: Plan, query: RouteQuery): Route {
  const survey = new Survey(plan);
  const { from, to, width: required = survey.limits["route-width"] } = checked(routeQuerySchema, query, "The route");
  const router = survey.router({ mode: "wheels", doorWidth: Math.min(required, survey.limits["door-width"]) });
  const [start, goal] = [from, to].map((end): Place => {
    if (typeof end !== "string") return { point: end };
    const item = survey.site.item.get(end) ?? unknownId("item", end);
    return router.portals.get(end)?.place ?? placeOf(survey.site, item);
  });
  const isShut = typeof to === "string" && router.portals.get(to)?.usable === false;
  const width = isShut ? 0 : router.reach([start]).to(goal, required).width;
  if (!passable(width, required)) return routeOf(from, to, width);
  // A way can end anywhere on an edge exactly, but starts only at points along one, so it is traced from the point.
  if ("point" in start || "rims" in goal)
    return routeOf(from, to, width, traced(router.trips([start], [goal], required), goal));
  const back = traced(router.trips([goal], [start], required), start);
  return routeOf(from, to, width, { ...back, points: () => back.points().reverse() });
}
