import { meets, reported } from "../geometry/length.ts";
import { type Point, step, tenth, tenthPoint } from "../geometry/point.ts";
import { compareText, type Plan } from "../plan/plan.ts";
import type { Passage } from "../routes/reach.ts";
import { arriving, waysIn, wheelchairAccess, wheelchairRoutes } from "./measures/access.ts";
import { occupiedPlaces, wheelchairDestinations } from "./measures/destinations.ts";
import { egress, hasWayOut, walker } from "./measures/egress.ts";
import { enclosures } from "./measures/enclosures.ts";
import { journeyLegs, journeyRoutes } from "./measures/journeys.ts";
import { type Narrowing, narrowingsOn } from "./overlays/probe.ts";
import { leastExitScale } from "./rules/exits.ts";
import { Survey } from "./survey.ts";

/** A width that the checks rest on, and that a tape can confirm. */
export interface TightPlace {
  /** Its two sides, in order of id, or a door. */
  items: string[];
  at: Point;
  /** Where the tape goes. */
  span: [Point, Point];
  drawn: number;
  required: number;
  /** Who needs that width. */
  use: "wheelchair" | "journey" | "exit";
}

type Candidate = Narrowing & Pick<TightPlace, "required" | "use">;

const pinchOn = ({ width, pinch }: Passage): Narrowing => ({ ...pinch(), width });

function doors(survey: Survey): Candidate[] {
  const entrances = new Set(waysIn(survey));
  const scale = hasWayOut(survey) ? leastExitScale(survey) : 0;
  const inner = new Set(scale > 0 ? survey.take(enclosures).flatMap(({ exits }) => exits) : []);
  return [...survey.site.doorways.values()].flatMap((doorway): Candidate[] => {
    const { door, centre, along, clear } = doorway;
    const span: [Point, Point] = [step(centre, along, -clear / 2), step(centre, along, clear / 2)];
    const opening = { between: [door.id], at: centre, span, width: clear };
    const asEntrance: Candidate = { ...opening, required: arriving(survey).doorWidth, use: "wheelchair" };
    const least = walker(survey).doorWidth;
    // An exit, or a door with seats behind it, must also carry its share of the crowd.
    const asExit: Candidate = { ...opening, required: Math.max(least, Math.round(scale * clear)), use: "exit" };
    const isExit = (door.exit || inner.has(doorway)) && !door.closed && meets(clear, least);
    return [...(entrances.has(doorway) ? [asEntrance] : []), ...(isExit ? [asExit] : [])];
  });
}

function onWheels(survey: Survey): Candidate[] {
  const { limits } = survey;
  const wide = new Set(survey.plan.journeys?.filter(({ width }) => width).map(({ id }) => id));
  const legs = survey.take(journeyRoutes).filter(({ journey }) => !wide.has(journey));
  const passed = narrowingsOn(survey, [...survey.take(wheelchairRoutes), ...legs]).map((narrowing): Candidate => {
    // A route that passes goes through a gap under the full width only where the pack allows a short pinch.
    const gapLimit = meets(narrowing.width, limits["route-width"]) ? undefined : limits["pinch-width"];
    const required = narrowing.isDoor ? limits["door-width"] : (gapLimit ?? limits["route-width"]);
    return { ...narrowing, required, use: "wheelchair" };
  });
  const ways = survey.take(wheelchairDestinations).length > 0 ? survey.take(wheelchairAccess).ways : [];
  const blocked = ways.filter(({ pinches }) => !pinches);
  return [
    ...passed,
    ...blocked.map((way): Candidate => ({ ...pinchOn(way), required: limits["route-width"], use: "wheelchair" })),
  ];
}

const onJourneys = (survey: Survey): Candidate[] =>
  survey
    .take(journeyLegs)
    .filter(({ journey }) => journey.width)
    .flatMap(({ there }) =>
      there.ways.map((way): Candidate => ({ ...pinchOn(way), required: there.required, use: "journey" })),
    );

/** The checks may have counted on a gap being an aisle, so it must stay the widest kind of way that it is drawn as. */
function onFoot(survey: Survey): Candidate[] {
  const { limits, pack } = survey;
  const least = limits["aisle-width"] ?? limits.accessway ?? limits["side-aisle"];
  if (!least || !hasWayOut(survey)) return [];
  const neededOf = (drawn: number): number => {
    const aisles = [limits["main-aisle"], limits["side-aisle"]].filter((width) => width && meets(drawn, width));
    // Where an accessway must widen with its length, any part of its width may be needed.
    const accessway = pack.accessway ? Math.min(drawn, pack.rows?.widestGap ?? drawn) : least;
    return Math.max(least, aisles[0] ?? accessway);
  };
  const { reach } = survey.take(egress);
  return survey.take(occupiedPlaces).map(({ place }) => {
    const pinch = pinchOn(reach.to(place));
    return { ...pinch, required: pinch.isDoor ? walker(survey).doorWidth : neededOf(pinch.width), use: "exit" };
  });
}

const spare = ({ drawn, required }: TightPlace): number => drawn - required;

/** The doors in use, and the narrowest gaps on the ways in and out: each once, with the least to spare first. */
export function tightPlaces(plan: Plan): TightPlace[] {
  const survey = new Survey(plan);
  const places = new Map<string, TightPlace>();
  for (const { between, at, span, width, required, use } of [doors, onWheels, onJourneys, onFoot].flatMap((find) =>
    find(survey),
  )) {
    const items = [...new Set(between)].sort(compareText);
    // A station is a point on the floor, and a tape has nothing there to start from.
    if (!span || width < 1 || items.some((id) => survey.site.item.get(id)?.type === "station")) continue;
    const ends: TightPlace["span"] = [tenthPoint(span[0]), tenthPoint(span[1])];
    const place = { items, at: tenthPoint(at), span: ends, drawn: reported(width), required: tenth(required), use };
    const rival = places.get(String(items));
    if (!rival || spare(place) < spare(rival)) places.set(String(items), place);
  }
  return [...places.values()].sort((a, b) => spare(a) - spare(b) || compareText(String(a.items), String(b.items)));
}
