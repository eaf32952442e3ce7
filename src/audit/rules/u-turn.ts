import { boxOf } from "../../geometry/box.ts";
import { gap, tapeEnds } from "../../geometry/gap.ts";
import { meets } from "../../geometry/length.ts";
import { between, cross, direction, distance, dot, type Point, scale, subtract } from "../../geometry/point.ts";
import { segmentsOf, withoutRepeats } from "../../geometry/polygon.ts";
import { clearance, clipped, shape } from "../../geometry/shape.ts";
import type { Place } from "../../routes/place.ts";
import { wheelchairAccess } from "../measures/access.ts";
import { wheelchairDestinations } from "../measures/destinations.ts";
import { wheelchairRouter } from "../measures/wheelchair-ways.ts";
import type { Evidence } from "../rule.ts";
import { needed, type Survey } from "../survey.ts";
import { listed } from "../words.ts";

/** A taut route cuts its corners, so it turns a little less than the passage that it follows. In radians. */
const HAIRPIN = (150 * Math.PI) / 180;

/** How many times a route is sent another way before its U-turn is held against it. */
const DETOURS = 3;

interface TightTurn {
  items: string[];
  span: [Point, Point];
  measured: number;
  required: number;
}

/** A route may double back round something narrow only with room to do so, or where there is another way. */
export function uTurn(survey: Survey): Evidence[] {
  if (survey.take(wheelchairDestinations).length === 0) return [];
  const access = survey.take(wheelchairAccess);
  const tight = new Map<Place, TightTurn>();
  const spans = new Map<string, [Point, Point]>();
  let trips = access.trips;
  for (let round = 0; trips.size > 0 && round <= DETOURS; round++) {
    const again: Place[] = [];
    for (const [place, trip] of trips) {
      const turn = tightTurnOn(survey, trip.points(), access.required);
      if (!turn) tight.delete(place);
      else if (again.push(place)) tight.set(place, tight.get(place) ?? turn);
      if (turn) spans.set(String(turn.span), turn.span);
    }
    const barriers = [...spans.values()].map((span) => shape(span));
    trips = survey.take(wheelchairRouter).trips(access.starts, again, access.required, { barriers });
  }
  const groups = new Map<string, { turn: TightTurn; names: string[]; affects: string[] }>();
  for (const { id, name, place } of access.ways) {
    const turn = tight.get(place);
    if (!turn) continue;
    const group = groups.get(String(turn.items)) ?? { turn, names: [], affects: [] };
    groups.set(String(turn.items), {
      turn: group.turn,
      names: [...group.names, name],
      affects: [...group.affects, id],
    });
  }
  return [...groups.values()].map(({ turn, names, affects }) => {
    const [round, other] = turn.items.map((id) => survey.name(id));
    const message = `The route to ${listed(names)} doubles back round ${round}, where the gap to ${other} is ${survey.length(turn.measured)} and needs ${survey.length(turn.required)}.`;
    return { ...turn, items: [...new Set(turn.items)], message, affects, at: between(...turn.span) };
  });
}

/** The first place where a route turns through a hairpin within a short way across, and lacks the room for it. */
function tightTurnOn(survey: Survey, route: Point[], width: number): TightTurn | undefined {
  const { roundLessThan } = needed(survey.pack.uTurn, "U-turns");
  const points = withoutRepeats(route);
  const headings = segmentsOf(points).map((leg) => direction(...leg));
  for (let first = 1; first < headings.length; first++) {
    let turned = 0;
    for (
      let last = first;
      last < headings.length && distance(points[first], points[last]) < roundLessThan + width - 1;
      last++
    ) {
      turned += Math.atan2(cross(headings[last - 1], headings[last]), dot(headings[last - 1], headings[last]));
      if (Math.abs(turned) < HAIRPIN) continue;
      const axis = direction(headings[last], headings[first - 1]);
      const turn = roomAt(survey, points.slice(first, last + 1), axis, width);
      if (turn) return turn;
      break;
    }
  }
  return undefined;
}

/** `axis` points out of the tip of whatever the `bend` goes round. */
function roomAt(survey: Survey, bend: Point[], axis: Point, width: number): TightTurn | undefined {
  const { roundLessThan, approach, turn, waivedAt } = needed(survey.pack.uTurn, "U-turns");
  const near = survey.site.floor("wheels").near(boxOf(bend), waivedAt);
  const hub = between(bend[0], bend[bend.length - 1]);
  const radius = distance(hub, bend[0]);
  const element = near.filter(
    (one) =>
      clearance(one, ...hub) < radius - width / 2 + 10 &&
      bend.some((point) => clearance(one, ...point) < width / 2 + 10),
  );
  const tips = element.flatMap((one) =>
    clipped(one, scale(axis, -1), roundLessThan - dot(hub, axis)).map((tip) => ({ tip, owner: one.owner })),
  );
  const across = tips.flatMap(({ tip }) =>
    tip.core.flatMap((corner) => [-1, 1].map((side) => cross(axis, subtract(corner, hub)) + side * tip.radius)),
  );
  if (tips.length === 0 || meets(Math.max(...across) - Math.min(...across), roundLessThan)) return undefined;
  const gaps = tips
    .flatMap(({ tip, owner }) => near.map((other) => ({ tip, owner, other, apart: gap(tip, other) })))
    .filter(({ apart }) => apart.width > width / 2 && dot(apart.apart, axis) > -Math.SQRT1_2)
    .map(({ tip, owner, other, apart }) => ({
      items: [owner, other.owner],
      span: tapeEnds(tip, other, apart),
      measured: apart.width,
      required: dot(apart.apart, axis) > Math.SQRT1_2 ? turn : approach,
    }));
  if (gaps.every(({ measured, required }) => required !== turn || meets(measured, waivedAt))) return undefined;
  return gaps
    .filter(({ measured, required }) => !meets(measured, required))
    .sort((a, b) => a.measured - a.required - (b.measured - b.required))[0];
}
