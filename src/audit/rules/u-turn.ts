import { meets } from "../../geometry/length.ts";
import { between, type Point } from "../../geometry/point.ts";
import { type Shape, shape } from "../../geometry/shape.ts";
import { groupsOf } from "../../plan/groups.ts";
import type { Place } from "../../routes/place.ts";
import { wheelchairTravel } from "../measures/access.ts";
import { type GapAtTurn, gapsAt, hairpinsOn } from "../measures/hairpins.ts";
import type { WheelchairWays } from "../measures/wheelchair-ways.ts";
import type { Evidence } from "../rule.ts";
import { needed, type Survey } from "../survey.ts";
import { listed } from "../words.ts";

/** How many times a route is sent another way before its U-turn is held against it. */
const DETOURS = 3;

type TightTurn = GapAtTurn & { required: number };

/** A route may double back round something narrow only with room to do so, or where there is another way. */
export function uTurn(survey: Survey): Evidence[] {
  const forced = survey.take(wheelchairTravel).flatMap((travel) => {
    const turns = unavoidableTurns(survey, travel);
    return travel.ways.flatMap(({ id, name, place }) => {
      const turn = turns.get(place);
      return turn ? { id, name, turn } : [];
    });
  });
  return [...groupsOf(forced, ({ turn }) => String(turn.items)).values()].map((ways) => {
    const { items, span, measured, required } = ways[0].turn;
    const [round, other] = items.map((id) => survey.name(id));
    const names = listed([...new Set(ways.map(({ name }) => name))]);
    const message = `The route to ${names} doubles back round ${round}, where the gap to ${other} is ${survey.length(measured)} and needs ${survey.length(required)}.`;
    const affects = ways.map(({ id }) => id);
    return { message, items: [...new Set(items)], affects, at: between(...span), span, measured, required };
  });
}

/** The first tight turn on the shortest way to each place, where barring such turns leaves no way that is free of them. */
function unavoidableTurns(survey: Survey, travel: WheelchairWays): Map<Place, TightTurn> {
  const tight = new Map<Place, TightTurn>();
  const barriers = new Map<string, Shape>();
  let trips = travel.trips;
  for (let detour = 0; ; detour++) {
    const again: Place[] = [];
    for (const [place, trip] of trips) {
      const turn = firstTightTurn(survey, trip.points(), travel.required);
      if (turn) {
        again.push(place);
        tight.set(place, tight.get(place) ?? turn);
        barriers.set(String(turn.span), shape(turn.span));
      } else tight.delete(place);
    }
    if (again.length === 0 || detour === DETOURS) return tight;
    trips = travel.tripsAvoiding(again, [...barriers.values()]);
  }
}

/** The gap that falls furthest short, at the first hairpin of a route that lacks the room. */
function firstTightTurn(survey: Survey, route: Point[], width: number): TightTurn | undefined {
  const { roundLessThan, approach, turn, waivedAt } = needed(survey.pack.uTurn, "U-turns");
  const floor = survey.site.floor("wheels");
  for (const hairpin of hairpinsOn(floor, route, width, roundLessThan)) {
    if (meets(hairpin.breadth, roundLessThan)) continue;
    const gaps = gapsAt(floor, hairpin, width, waivedAt);
    if (gaps.every(({ isAhead, measured }) => !isAhead || meets(measured, waivedAt))) continue;
    const [worst] = gaps
      .map((gap) => ({ ...gap, required: gap.isAhead ? turn : approach }))
      .filter(({ measured, required }) => !meets(measured, required))
      .sort((a, b) => a.measured - a.required - (b.measured - b.required));
    if (worst) return worst;
  }
  return undefined;
}
