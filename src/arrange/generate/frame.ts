import { type Box, boxAround, boxCentre, boxOf, sidesOf } from "../../geometry/box.ts";
import {
  between,
  crossing,
  degreesOf,
  direction,
  distance,
  type Point,
  rotate,
  wrapDegrees,
} from "../../geometry/point.ts";
import { clockwise, edgesOf, type Segment } from "../../geometry/polygon.ts";
import { type Shape, shape } from "../../geometry/shape.ts";
import { InputError, quoted } from "../../plan/input-error.ts";
import { boundsOf, footprintOf, type Item } from "../../plan/item.ts";
import { runsOf } from "../../plan/items/wall.ts";
import { byId, itemsOf, type Plan } from "../../plan/plan.ts";

/** Layouts are drawn with the front of the room at the top, then turned into place. All but `turn` is as drawn. */
export interface Frame {
  /** Degrees clockwise about the origin, from the drawing to the plan. */
  turn: number;
  /** Round the floor to fill. */
  box: Box;
  /** The x that a layout is centred on. */
  axis: number;
  /** The middle of the near edge of what people face, if they face anything. */
  focus?: Point;
}

export const drawn = ({ core, radius }: Shape, turn: number): Shape =>
  shape(
    core.map((point) => rotate(point, -turn)),
    radius,
  );

const drawnBox = (shapes: Shape[], turn: number): Box => boxAround(shapes.map((one) => drawn(one, turn).box));
const regionBox = (region: Point[], turn: number): Box => boxOf(region.map((point) => rotate(point, -turn)));
const lengthOf = (edge: Segment): number => distance(...edge);
const angleOf = (edge: Segment): number => Math.round(degreesOf(direction(...edge)) * 1e4) / 1e4;

export const highest = <T>(all: T[], score: (one: T) => number): T =>
  all.reduce((best, one) => (score(one) > score(best) + 1e-6 ? one : best));

/** A narrower screen is a divider. */
const LEAST_SCREEN = 2000;

function focusOf(plan: Plan, region: Point[], facing?: string): Item | undefined {
  const named = plan.items.find(({ id }) => id === facing);
  if (facing && !named) throw new InputError(`The plan has no item with the id ${quoted(facing)} to face.`);
  const breadth = (item: Item): number => {
    return Math.max(...sidesOf(boundsOf(item, 0)));
  };
  const fixtures = itemsOf(plan, "fixture");
  const kinds: Item[][] = [
    fixtures.filter(({ role }) => role === "stage"),
    itemsOf(plan, "platform").filter(({ label = "" }) => /stage/i.test(label)),
    fixtures.filter((item) => item.role === "screen" && breadth(item) >= LEAST_SCREEN),
  ];
  // A zone in the foyer does not face the stage next door.
  const walls = region === plan.room.outline ? [] : itemsOf(plan, "wall").flatMap(runsOf);
  const inSight = (item: Item): boolean =>
    walls.every((wall) => crossing(boxCentre(boxOf(region)), boxCentre(boundsOf(item, 0)), ...wall) === undefined);
  const found = kinds.map((items) => items.filter(inSight)).find((items) => items.length > 0);
  return named ?? (found && highest(found.toSorted(byId), breadth));
}

/** The angle of the longest wall, brought within 45° of level. */
const grainOf = (region: Point[]): number => ((angleOf(highest(edgesOf(clockwise(region)), lengthOf)) + 45) % 90) - 45;

/** The audience is on the broad side of the focus that has the most floor before it. */
function facingItem(item: Item, region: Point[]): Frame {
  const grain = "rotation" in item && item.rotation ? item.rotation : grainOf(region);
  const frames = [0, 90, 180, 270].map((quarter) => {
    const turn = wrapDegrees(grain + quarter);
    const [box, own] = [regionBox(region, turn), drawnBox(footprintOf(item, 0), turn)];
    const focus: Point = [boxCentre(own)[0], own.maxY];
    const isBroad = own.maxX - own.minX >= own.maxY - own.minY - 1;
    const score = ((box.maxY - own.maxY) / (1 + Math.max(0, own.minY - box.minY) / 1000)) * (isBroad ? 4 : 1);
    return { frame: { turn, box, axis: focus[0], focus }, score };
  });
  return highest(frames, ({ score }) => score).frame;
}

/** Beyond this, it no longer matters how far the way in is from the front. */
const MOST_REMOVE = 50_000;

/** With nothing to face, the front is a good length of outer wall, as far as can be from the way in. */
function facingWall(plan: Plan, region: Point[]): Frame {
  const edges = edgesOf(clockwise(region));
  const longest = lengthOf(highest(edges, lengthOf));
  const entrances = itemsOf(plan, "door").filter(({ entrance }) => entrance);
  const frames = edges
    .filter((edge) => lengthOf(edge) >= longest / 3)
    .map((edge) => {
      const turn = angleOf(edge);
      const [box, focus] = [regionBox(region, turn), rotate(between(...edge), -turn)];
      const toDoor = Math.min(MOST_REMOVE, ...entrances.map(({ x, y }) => rotate([x, y], -turn)[1] - focus[1]));
      const share = lengthOf(edge) / (box.maxX - box.minX);
      return { frame: { turn, box, axis: focus[0], focus }, score: share * (toDoor + box.maxY - focus[1]) };
    });
  return highest(frames, ({ score }) => score).frame;
}

/** An `audience` needs a front even in a bare room. Other layouts then just follow the walls. */
export function frameOf(plan: Plan, region: Point[], audience: boolean, facing?: string): Frame {
  const item = focusOf(plan, region, facing);
  if (item) return facingItem(item, region);
  if (audience) return facingWall(plan, region);
  const turn = grainOf(region);
  const box = regionBox(region, turn);
  return { turn, box, axis: boxCentre(box)[0] };
}
