import { boxOf } from "../../geometry/box.ts";
import { between, type Point } from "../../geometry/point.ts";
import { clearance } from "../../geometry/shape.ts";
import { presenceOf, seatCountOf } from "../../plan/item.ts";
import { itemsOf, ROOM } from "../../plan/plan.ts";
import type { Use } from "../../plan/venue.ts";
import { type Place, seatPlace } from "../../routes/place.ts";
import { centreAt, middleOf, STAND_OFF, sideRims } from "../../routes/rim.ts";
import type { Survey } from "../survey.ts";
import { spacePlace } from "./amenities.ts";
import { wheelchairSpaces } from "./companions.ts";
import { egress } from "./egress.ts";
import { sitters } from "./sitters.ts";
import { isOpen, openCell, type Spot, walkingRadius } from "./spots.ts";

/** Whoever sets out for an exit from one place: a seat, a whole row, a station, or a point of open floor. */
export interface Walker {
  kind: "seat" | "row" | "station" | "floor";
  /** The id of the item that they are at. */
  owner: string;
  name(): string;
  at: Point;
  /** How many planned people it stands for. */
  people: number;
  /** Whether the limits for seats in rows apply. */
  amongRows: boolean;
  /** Where they can step out: behind a seat, or at the two ends of a row. */
  spots: Spot[];
  /** The walk before the spot: from the middle of the chair, or the length of the row. */
  lead: number;
}

const SEATED_USES: (Use | undefined)[] = ["chairs", "tables", "classroom"];

/** Open floor is tried this often along each wall. */
const FLOOR_SPACING = 1000;

/** Everyone who can get to an exit at all. Those who cannot are for `accessway`, `row` and `route-width` to report. */
export function walkers(survey: Survey): Walker[] {
  const seated = survey.take(sitters);
  const everyoneSits =
    seated.length > 0 &&
    SEATED_USES.includes(survey.plan.venue?.use) &&
    itemsOf(survey.site, "table").every((table) => seatCountOf(table) > 0);
  return [...seated, ...inWheelchairs(survey), ...atStations(survey), ...(everyoneSits ? [] : standing(survey))].filter(
    ({ spots }) => spots.some(isOpen),
  );
}

function spotAt(survey: Survey, point: Point): Spot {
  const radius = walkingRadius(survey);
  const floor = survey.site.floor("foot");
  const fits =
    floor.holds(point) &&
    floor.near(boxOf([point]), radius).every((obstacle) => clearance(obstacle, point[0], point[1]) >= radius);
  return { place: { point }, cell: fits ? openCell(survey, point, radius) : undefined, onAisle: false };
}

function inWheelchairs(survey: Survey): Walker[] {
  const { site } = survey;
  const radius = walkingRadius(survey) + STAND_OFF;
  const from = (owner: string, place: Place | undefined, amongRows: boolean): Walker[] => {
    const points = place && "rims" in place ? place.rims.map((rim) => middleOf(rim, radius)) : [];
    if (points.length === 0) return [];
    const spots = points.map((point) => spotAt(survey, point));
    const name = (): string => `${amongRows ? "" : "a wheelchair place at "}${survey.name(owner)}`;
    const lead = points.length === 1 ? radius + Math.max(site.wheelchairDepth, site.chairDepth) / 2 : 0;
    return [{ kind: "seat", owner, name, at: points[0], people: 1, amongRows, spots, lead }];
  };
  return [
    ...itemsOf(site, "table").flatMap((table) =>
      (site.wheelchairSeats.get(table.id) ?? []).flatMap((seat) => from(table.id, seatPlace(site, table, seat), false)),
    ),
    ...wheelchairSpaces(survey).flatMap((space) => from(space.id, spacePlace(survey, space), true)),
  ];
}

const onFloor = (survey: Survey, at: Point): Omit<Walker, "kind" | "owner" | "name"> => ({
  at,
  people: 0,
  amongRows: false,
  spots: [spotAt(survey, at)],
  lead: 0,
});

const atStations = (survey: Survey): Walker[] =>
  itemsOf(survey.site, "station").map(({ id, x, y }) => ({
    kind: "station",
    owner: id,
    name: () => survey.name(id),
    ...onFloor(survey, [x, y]),
  }));

/** Points along the outline and every wall, and in the middle of every gap. The furthest floor is at or near one. */
function standing(survey: Survey): Walker[] {
  const { floor, gates } = survey.take(egress).router.passages;
  const radius = walkingRadius(survey) + STAND_OFF;
  const isWall = (owner: string): boolean => {
    const item = survey.site.item.get(owner);
    return !item || presenceOf(item) === "structure";
  };
  const alongWalls = floor.obstacles
    .filter(({ owner }) => isWall(owner))
    .flatMap((wall) => floor.touchable(sideRims(wall), radius + STAND_OFF))
    .flatMap((part) => {
      const [first, last] = [centreAt(part, part.from, radius), centreAt(part, part.to, radius)];
      const steps = 2 * Math.ceil((part.to - part.from) / (2 * FLOOR_SPACING)) || 1;
      return Array.from({ length: steps + 1 }, (_, i) => between(first, last, i / steps));
    });
  return [...alongWalls, ...gates.filter(({ width }) => width >= 2 * radius).map(({ middle }) => middle)].map((at) => ({
    kind: "floor",
    owner: ROOM,
    name: () => "the furthest part of the floor",
    ...onFloor(survey, at),
  }));
}
