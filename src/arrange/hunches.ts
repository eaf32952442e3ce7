import { add, distance, dot, heading, type Point, scale, subtract } from "../geometry/point.ts";
import { placed, shape } from "../geometry/shape.ts";
import type { Item } from "../plan/item.ts";
import { isWheelchairSpace } from "../plan/item.ts";
import { blockSize } from "../plan/items/chairs.ts";
import type { Fault } from "./fault.ts";
import { lengthOf, type Move } from "./moves.ts";
import type { Posed } from "./pattern.ts";
import { Leeway } from "./relocate.ts";
import type { Trial } from "./trial.ts";

/** How far round a finding its unnamed causes are looked for, and how many are taken up. */
const NEIGHBOURHOOD = 2500;
const BYSTANDERS = 5;

/** No hunch takes an item further than this. */
const RANGE = 6000;
const BERTHS = 8;
const PROBE_LENGTHS = [300, 800, 1800, 3500];

/** Under these rules nothing helps unless one of the two things named moves. */
export const CLASH_RULES = new Set(["overlap", "keep-clear", "door-clearance", "ramp", "turning-space"]);

/** Items near a fault that it does not name. Those that are out of line come first, as the likeliest to have strayed. */
export function bystanders({ origin, scene, moves }: Trial, fault: Fault): string[] {
  const { at, rule } = fault.finding;
  const parties = fault.parties(origin);
  if (fault.beyondFurniture || (parties.length === 0 && CLASH_RULES.has(rule))) return [];
  const places = [...(at ? [shape([at])] : []), ...fault.named.flatMap((id) => scene.body(id)[0]?.shape ?? [])];
  const near = places.flatMap((place) => scene.around(place, NEIGHBOURHOOD)).map(({ owner }) => owner);
  const linesHeld = (id: string): number => origin.pattern.linesHeld(origin.item(id), moves.get(id)?.by ?? [0, 0]);
  return [...new Set(near)]
    .filter((id) => origin.canMove(id) && !parties.includes(id))
    .sort((a, b) => linesHeld(a) - linesHeld(b))
    .slice(0, BYSTANDERS);
}

function leewayOf({ origin, scene }: Trial, id: string, turn: number): Leeway {
  return new Leeway(origin, scene, id, turn, { care: "bare", separations: [] }, RANGE);
}

/** The turn at which an item looks right: square to the room, or facing as its like do. */
export function straightTurn({ origin }: Trial, id: string): number {
  const item = origin.item(id);
  const turn = origin.pattern.turnToMatch(item) ?? origin.pattern.turnToSquare(item);
  return origin.turns(id).has(turn) ? turn : 0;
}

/** Moves to where an item would belong: a gap in the grid of its like, or beside its companion's seat. */
export function homes(trial: Trial, id: string): Move[] {
  const turn = straightTurn(trial, id);
  const leeway = leewayOf(trial, id, turn);
  const berths = berthLines(trial, id)
    .flatMap(({ through, along }) => [leeway.free.nearestAlong(through, along), through])
    .filter((by): by is Point => by !== undefined && leeway.admits(by))
    .sort((a, b) => lengthOf(a) - lengthOf(b));
  const distinct = berths.filter((by, i) => berths.findIndex((other) => distance(by, other) < 300) === i);
  return [
    ...leeway.vacancies().slice(0, 2),
    ...distinct.slice(0, BERTHS).map((by) => ({ by: leeway.rounded(by), turn })),
  ];
}

/** Moves that follow no geometry, for findings that give none: a long walk, a dead end, nowhere to pass. */
export function probes(trial: Trial, id: string): Move[] {
  const turn = straightTurn(trial, id);
  const leeway = leewayOf(trial, id, turn);
  const [along, across] = trial.origin.pattern.axes;
  const ways = Array.from({ length: 8 }, (_, i) => heading(45 * i)).map(([a, b]) =>
    add(scale(along, a), scale(across, b)),
  );
  return PROBE_LENGTHS.flatMap((length) => ways.map((way) => scale(way, length)))
    .filter((by) => leeway.admits(by))
    .map((by) => ({ by: leeway.rounded(by), turn }));
}

const widthOf = (item: Item): number =>
  item.type === "chairs" ? blockSize(item)[0] : "width" in item ? item.width : 0;

/** The lines of shifts on which a wheelchair space and a block of chairs would stand shoulder to shoulder. */
function berthLines({ origin, scene }: Trial, id: string): { through: Point; along: Point }[] {
  const item = origin.item(id);
  const isPartner = (other: Item | undefined): other is Posed =>
    other !== undefined &&
    (isWheelchairSpace(item) ? other.type === "chairs" : item.type === "chairs" && isWheelchairSpace(other));
  const near = scene.around(scene.body(id)[0].shape, RANGE).map(({ owner }) => scene.survey.site.item.get(owner));
  return near.filter(isPartner).flatMap((partner) =>
    [-1, 1].flatMap((side) => {
      const along = heading((partner.rotation ?? 0) + 90);
      const level = subtract(placed(partner, [(side * (widthOf(partner) + widthOf(item))) / 2, 0]), [item.x, item.y]);
      const slack = (depthOf(partner) + depthOf(item)) / 2 - 500;
      const slide = Math.max(-slack, Math.min(slack, -dot(level, along)));
      return [slide, 0].map((length) => ({ through: add(level, scale(along, length)), along }));
    }),
  );
}

const depthOf = (item: Item): number =>
  item.type === "chairs" ? blockSize(item)[1] : "depth" in item ? item.depth : 0;
