import { bridgesBelow } from "../../geometry/bridges.ts";
import { dot, leftOf, type Point, step, subtract } from "../../geometry/point.ts";
import { groupsOf } from "../../plan/groups.ts";
import { extentOf, type Gate } from "../../routes/gates.ts";
import type { Portal } from "../../routes/network.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";
import { listed } from "../words.ts";
import { type End, egress, endAt, endInDoor } from "./egress.ts";
import { sitters } from "./sitters.ts";
import { isOpen, walkingRadius } from "./spots.ts";
import type { Walker } from "./walkers.ts";
import { tooFar, type Walk } from "./walks.ts";

/** Part of the floor with only one way in or out. */
export interface CulDeSac {
  /** Where that way opens out. */
  mouth: End;
  /** What everyone in it passes through. */
  neck: Gate | Portal;
  /** The door, or the two sides of the gate. */
  owners: string[];
  inside: Walker[];
}

/** What counts as a way out. */
export interface WaysOut {
  /** How many ways one gap is. */
  through(gate: Gate): 0 | 1 | 2;
  /** With `exits`, two ways must lead to two exits, and a row with both ends open is a way. With `doors`, any door will do. */
  leadingTo: "exits" | "doors";
}

/** One way between two nodes: cells of the floor, sides of doors, and the outside. */
interface Way {
  ends: [number, number];
  neck?: Gate | Portal;
}

const OUTSIDE = -1;

/** Sides that part by less than this share of their gap still make one passage. */
const FLARE = 1.1;

/** A gap too wide to count as one way for certain is still the mouth of a passage that runs this many times as deep. */
const DEPTH_OF_A_PASSAGE = 2.5;

export const isDoor = (neck: Gate | Portal): neck is Portal => "doorway" in neck;

/** A gap too narrow to edge through is no way, and one as wide as two aisles is two. */
export function waysThrough(survey: Survey): WaysOut["through"] {
  const [one, two] = [2 * walkingRadius(survey), 2 * survey.limit("main-aisle")];
  return ({ width }) => (width < one ? 0 : width < two ? 1 : 2);
}

/** Whether a walk is too long for the place to be a mere bay off the room. */
export const runsDeep = ({ neck }: CulDeSac, { length }: Walk): boolean =>
  isDoor(neck) || length > DEPTH_OF_A_PASSAGE * neck.width;

/** The outermost cul-de-sacs that some walkers are in. Someone who can step out on both sides of a neck is in none. */
export function culDeSacs(survey: Survey, who: Walker[], { through, leadingTo }: WaysOut): CulDeSac[] {
  const ways = [
    ...betweenCells(survey, through),
    ...throughDoors(survey, leadingTo),
    ...(leadingTo === "exits" ? alongRows(survey) : []),
  ];
  const bridgeOver = bridgesBelow(
    OUTSIDE,
    ways.map(({ ends }) => ends),
  );
  const bridgeOf = ({ spots }: Walker): number | undefined => {
    const first = bridgeOver.get(spots.find(isOpen)?.cell ?? OUTSIDE);
    const isShared =
      first !== undefined && spots.every(({ cell }) => cell === undefined || bridgeOver.get(cell) === first);
    return isShared ? first : undefined;
  };
  const { cells } = survey.take(egress).router.passages;
  return [...groupsOf(bridgeOver.size > 0 ? who : [], bridgeOf)].flatMap(([bridge, inside]) => {
    const { neck } = ways[bridge];
    if (!neck) return [];
    if (isDoor(neck)) return { mouth: endInDoor(neck), neck, owners: [neck.doorway.door.id], inside };
    const isInside = (point: Point): boolean => bridgeOver.get(cells.locate(point) ?? OUTSIDE) === bridge;
    const owners = [...new Set(neck.between.map(({ owner }) => owner))];
    return { mouth: endAt(mouthOf(survey, neck, isInside)), neck, owners, inside };
  });
}

/** One finding for the walks out of a cul-de-sac that are too long. `goal` is given the names of its sides. */
export const tooDeep = (
  survey: Survey,
  { owners }: CulDeSac,
  walks: Walk[],
  goal: (sides: string) => string,
): Evidence[] =>
  tooFar(survey, walks, goal(listed(owners.map((id) => survey.name(id))))).map((evidence) => ({
    ...evidence,
    items: [...new Set([...evidence.items, ...owners])],
    key: owners.join("+"),
  }));

function betweenCells(survey: Survey, through: WaysOut["through"]): Way[] {
  const ways: Way[] = [];
  for (const [cell, borders] of survey.take(egress).router.passages.cells.borders.entries()) {
    for (const { to, gate } of borders) {
      if (!gate || to <= cell) continue;
      for (let count = through(gate); count > 0; count--) ways.push({ ends: [cell, to], neck: gate });
    }
  }
  return ways;
}

/** Each side of a door is a node, joined doubly to the floor there, so that only the door itself can be a neck. */
function throughDoors(survey: Survey, leadingTo: WaysOut["leadingTo"]): Way[] {
  const { links, passages } = survey.take(egress).reach.network;
  const least = 2 * walkingRadius(survey);
  const ways: Way[] = [];
  for (let near = passages.cells.borders.length; near < links.length; near++) {
    const far = near + links.length;
    let portal: Portal | undefined;
    for (const { to, spot, width } of links[near]) {
      if (width < least || !spot?.portal) continue;
      portal = spot.portal;
      const { door, centre, inward } = portal.doorway;
      const side = door.exit || dot(subtract(spot.pocket.centre, centre), inward) > 0 ? near : far;
      const ends: Way["ends"] = [to, leadingTo === "doors" ? OUTSIDE : side];
      ways.push({ ends }, { ends });
    }
    if (portal) ways.push({ ends: [near, portal.doorway.door.exit ? OUTSIDE : far], neck: portal });
  }
  return ways;
}

const alongRows = (survey: Survey): Way[] =>
  survey
    .take(sitters)
    .filter(({ kind, spots }) => kind === "row" && spots.every(isOpen))
    .map(({ spots }) => ({ ends: spots.map(({ cell }) => cell) as Way["ends"] }));

/** A gate is the narrowest place of its passage, which opens out where its two sides part. */
function mouthOf(survey: Survey, gate: Gate, isInside: (point: Point) => boolean): Point {
  const [left, right] = extentOf(gate, FLARE * gate.width);
  const outer = isInside(step(gate.middle, leftOf(gate.apart), 1)) ? right : left;
  const isFloor = survey.take(egress).reach.admits({ point: outer }, 2 * walkingRadius(survey));
  return isFloor && !isInside(outer) ? outer : gate.middle;
}
