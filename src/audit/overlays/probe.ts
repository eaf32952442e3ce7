import { BoxIndex, boxOf } from "../../geometry/box.ts";
import { tapeEnds } from "../../geometry/gap.ts";
import { crossing, type Point, step } from "../../geometry/point.ts";
import { type Segment, segmentsOf } from "../../geometry/polygon.ts";
import { unknownId } from "../../plan/input-error.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Pinch } from "../../routes/pinch.ts";
import { type Place, placeOf } from "../../routes/place.ts";
import { type Route, routeOf } from "../../routes/route.ts";
import { WheelchairWays, wheelchairRouter } from "../measures/wheelchair-ways.ts";
import { Survey } from "../survey.ts";

export interface ProbeQuery {
  plan: Plan;
  /** An item's id, or a point. */
  from: string | Point;
  to: string | Point;
  /** For a stretcher or trolley. A wheelchair if left out. */
  width?: number;
}

export interface Narrowing extends Pick<Pinch, "between" | "at" | "span"> {
  width: number;
  isDoor?: boolean;
}

export interface Probe {
  route: Route;
  required: number;
  /** On the route, doors included; if there is no route, the pinch that stops it. */
  narrowest: Narrowing;
  /** Why there is no route, if there is none. */
  cause?: string;
}

function placeAt(survey: Survey, end: string | Point): Place {
  if (typeof end !== "string") return { point: end };
  const item = survey.site.item.get(end) ?? unknownId("item", end);
  return survey.take(wheelchairRouter).portals.get(end)?.place ?? placeOf(survey.site, item);
}

/** One trip, judged as a journey's leg is: with the short pinches that the pack allows, which `findRoute` leaves out. */
export function probe({ plan, from, to, width }: ProbeQuery): Probe {
  const survey = new Survey(plan);
  const [start, goal] = [placeAt(survey, from), placeAt(survey, to)];
  // A way can end anywhere on an edge exactly, but starts only at points along one, so it is traced from the point.
  const backwards = "rims" in start && "point" in goal && !survey.site.doorways.has(start.owner ?? "");
  const [first, last] = backwards ? [goal, start] : [start, goal];
  const ways = new WheelchairWays(survey, [first], [{ id: "", name: "", place: last }], { width });
  const [way] = ways.ways;
  const route = routeOf(from, to, way.width, ways.trips.get(last));
  if (backwards) route.points.reverse();
  const { between, at, span } = way.pinch();
  const narrowest = narrowingsOn(survey, [route]).reduce((a, b) => (b.width <= a.width ? b : a), {
    between,
    at,
    span,
    width: way.width,
  });
  const [evidence] = ways.evidence(() => "");
  const isOffFloor = [from, to].some((end) => typeof end !== "string" && !isOpenFloor(survey, end));
  const cause = isOffFloor ? "One end is not on open floor." : evidence?.message.replace(/ +/g, " ").trim();
  return { route, required: ways.required, narrowest, cause };
}

/** The gaps and doors that some routes go through. The shortest way often has a tighter one than the widest way. */
export function narrowingsOn(survey: Survey, routes: Route[]): Narrowing[] {
  const open = routes.filter(({ ok }) => ok);
  if (open.length === 0) return [];
  const termini = new Set(open.flatMap(({ from, to }) => [from, to]));
  const steps = new BoxIndex(
    open.flatMap(({ points }) => segmentsOf(points)),
    (ends) => boxOf(ends),
  );
  const isCrossed = (line: Segment): boolean =>
    steps.near(boxOf(line)).some((ends) => crossing(...ends, ...line) !== undefined);
  const gaps = survey
    .take(wheelchairRouter)
    .passages.gates.filter((gate) => gate.width > 1)
    .map((gate) => ({
      between: gate.between.map(({ owner }) => owner),
      at: gate.middle,
      span: tapeEnds(...gate.between, gate),
      width: gate.width,
    }))
    .filter(({ span }) => isCrossed(span));
  const doors = [...survey.site.doorways.values()].flatMap(({ door, centre, along, clear }) => {
    const span: Segment = [step(centre, along, -clear / 2), step(centre, along, clear / 2)];
    return termini.has(door.id) || isCrossed(span)
      ? { between: [door.id], at: centre, span, width: clear, isDoor: true }
      : [];
  });
  return [...gaps, ...doors];
}

function isOpenFloor({ site }: Survey, point: Point): boolean {
  const floor = site.floor("wheels");
  return floor.holds(point) && floor.nearest(point).distance > 0;
}
