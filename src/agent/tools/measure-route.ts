import { z } from "zod";
import { routeQuerySchema } from "../../audit/find-route.ts";
import { limitsOf } from "../../audit/packs.ts";
import { counted } from "../../audit/words.ts";
import { formatLength } from "../../geometry/length.ts";
import type { Point } from "../../geometry/point.ts";
import { clipped } from "../../plan/clipped.ts";
import { nameOf } from "../../plan/item.ts";
import { indexById } from "../../plan/plan.ts";
import { sentences } from "../budget.ts";
import { about, subjectSchema } from "../subject.ts";
import { defineTool } from "../tool.ts";

const MOST_POINTS = 40;

/** Evenly chosen, with both ends. */
const thinned = (points: Point[]): Point[] =>
  points.length <= MOST_POINTS
    ? points
    : Array.from({ length: MOST_POINTS }, (_, i) => points[Math.round((i * (points.length - 1)) / (MOST_POINTS - 1))]);

const { from, to, width } = routeQuerySchema.shape;

export const measureRoute = defineTool({
  name: "measure_route",
  title: "Measure a route",
  description:
    "Measures the step-free way between two items or points: the widest thing that can make the trip, and the " +
    "length and corners of the shortest way at a given width. Use it for a wheelchair, a trolley or a piano. " +
    "Changes nothing.",
  schema: z.strictObject({
    from: from.describe("An item's name or id, or [x, y]."),
    to: to.describe("An item's name or id, or [x, y]."),
    width: width.describe("Of what must get through, in mm. Left out: the plan's wheelchair route width."),
    of: subjectSchema,
  }),
  names: { from: "items", to: "items" },
  effect: "reads",
  run: (workspace, { of, ...query }, signal) =>
    about(workspace, of, signal, async (plan) => {
      const route = await workspace.ask("route", { plan, query }, signal);
      const items = indexById(plan.items);
      const [start, end] = [query.from, query.to].map((place) => {
        const item = typeof place === "string" && items.get(place);
        return item ? clipped(nameOf(item)) : `(${place})`;
      });
      const required = query.width ?? limitsOf(plan)["route-width"];
      const [needed, widest, length] = [required, route.width, route.length].map((mm) => formatLength(mm, plan.units));
      const points = thinned(route.points).map((point) => point.map(Math.round));
      const summary = sentences(
        route.ok
          ? `Something ${needed} wide can get from ${start} to ${end}, and the shortest way is ${length} long.`
          : `Nothing ${needed} wide can get from ${start} to ${end} without steps.`,
        route.width > 0 ? `The widest way is ${widest} at its narrowest, doors aside.` : "No way is open to it.",
        points.length < route.points.length &&
          `The list leaves out ${counted(route.points.length - points.length, "point")}.`,
      );
      const { revision } = workspace.state;
      const way = route.ok && { length: route.length, points };
      return { ok: true, summary, revision, passable: route.ok, required, width: route.width, ...way };
    }),
});
