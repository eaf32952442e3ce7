import { type Box, boxOf } from "../../geometry/box.ts";
import { cross, degreesOf, type Point, scale, step } from "../../geometry/point.ts";
import { clockwise } from "../../geometry/polygon.ts";
import { disc, type Shape, shape } from "../../geometry/shape.ts";
import { type Doorway, isInOutline } from "../../plan/doorways.ts";
import { type Door, hingeOf } from "../../plan/items/door.ts";
import type { Pen } from "../pen.ts";
import { arrow } from "../symbols.ts";
import { write } from "../text.ts";
import { type Look, OUTER_WALL, outerWallAt } from "./look.ts";

/** Further out than this, in pixels to the millimetre, captions would run into one another. */
const CAPTION_ZOOM = 0.018;

/** A point so far along the wall from the door's centre, and so far inward. */
const beside = ({ centre, along, inward }: Doorway, sideways: number, forward: number): Point =>
  step(step(centre, along, sideways), inward, forward);

/** How far inward the wall's two faces are, the outer one first. */
const facesOf = (doorway: Doorway, outerWall: number): [number, number] => [
  -Math.max(doorway.thickness / 2, isInOutline(doorway) ? outerWall : 0),
  doorway.thickness / 2,
];

function strip(doorway: Doorway, from: number, to: number): Point[] {
  const half = doorway.door.width / 2;
  return [
    beside(doorway, -half, from),
    beside(doorway, half, from),
    beside(doorway, half, to),
    beside(doorway, -half, to),
  ];
}

const leafLength = (door: Door): number => (hingeOf(door) === "both" ? door.width / 2 : door.width);

interface Leaf {
  hinge: Point;
  tip: Point;
  length: number;
  /** Where its sweep starts, in degrees. It runs a quarter turn clockwise. */
  from: number;
}

/** Each stands open at a right angle, hinged `face` inward of the wall's line. */
export function leavesOf(doorway: Doorway, face: number): Leaf[] {
  const { door, along, inward } = doorway;
  const open = scale(inward, door.swing === "out" ? -1 : 1);
  const length = leafLength(door);
  return { left: [1], right: [-1], both: [1, -1] }[hingeOf(door)].map((side) => {
    const hinge = beside(doorway, (side * door.width) / 2, face);
    const shut = scale(along, -side);
    return { hinge, tip: step(hinge, open, length), length, from: degreesOf(cross(shut, open) > 0 ? shut : open) };
  });
}

/** Round a door with its leaves open. */
export const doorExtent = (doorway: Doorway): Box =>
  boxOf(leavesOf(doorway, facesOf(doorway, OUTER_WALL)[0]).map(({ tip }) => tip));

function paintLeaves(pen: Pen, doorway: Doorway, face: number): void {
  for (const { hinge, tip, length, from } of leavesOf(doorway, face)) {
    pen.faded(0.7, () => pen.arc(hinge, length, { stroke: pen.colours["ink-soft"] }, from, from + 90));
    pen.line([hinge, tip], { stroke: pen.colours.wall, width: Math.max(1, 40 * pen.zoom) });
  }
}

function captionOf({ entrance, exit, stepFree, closed }: Door): string {
  if (closed) return "CLOSED";
  return [entrance && "ENTRANCE", exit && "EXIT", (entrance || exit) && !stepFree && "STEPS"]
    .filter(Boolean)
    .join(" · ");
}

/** Outside the door, from `outer` onwards: treads if it has steps, arrows for the ways it is used, and its caption. */
function paintMarks(pen: Pen, doorway: Doorway, outer: number): void {
  const { door } = doorway;
  const soft = pen.colours["ink-soft"];
  const out = (sideways: number, pixels: number): Point => beside(doorway, sideways, outer - pixels / pen.zoom);
  const used = !door.closed && (door.entrance || door.exit);
  if (used && !door.stepFree) {
    const treads = [5, 10, 15].map((pixels) => [out(-door.width / 2, pixels), out(door.width / 2, pixels)]);
    pen.faded(0.5, () => pen.lines(treads, { stroke: soft }));
  }
  const apart = door.entrance && door.exit ? 6 / pen.zoom : 0;
  if (used && door.entrance) arrow(pen, [out(apart, 17), out(apart, 3)], { stroke: pen.colours.accent, width: 1.5 });
  if (used && door.exit) arrow(pen, [out(-apart, 3), out(-apart, 17)], { stroke: pen.colours.ink, width: 1.5 });
  const caption = captionOf(door);
  if (pen.zoom < CAPTION_ZOOM) return;
  write(pen, [caption], pen.pixel(out(0, used ? 27 : 11)), { size: 10, colour: soft, turn: degreesOf(doorway.along) });
}

export const door: Look<Door> = {
  level: () => "door",
  stretch: () => "width",
  body(item, doorway): Shape[] {
    if (!doorway) return [disc([item.x, item.y], item.width)];
    const [outer, inner] = facesOf(doorway, OUTER_WALL);
    return [shape(clockwise(strip(doorway, outer - 150, inner + 150)))];
  },
  paint(pen, { item, doorway }): void {
    if (!doorway) return;
    const { colours } = pen;
    const [outer, inner] = facesOf(doorway, outerWallAt(pen.zoom));
    const opening = strip(doorway, outer - 1 / pen.zoom, inner + 1 / pen.zoom);
    pen.polygon(opening, { fill: colours.floor });
    if (item.closed) {
      const [a, b, c, d] = strip(doorway, outer, inner);
      pen.line([a, b, c, d, a, c, b, d], { stroke: colours.wall, width: 1.25, round: true });
    } else if (item.swing !== "none") {
      paintLeaves(pen, doorway, item.swing === "out" ? outer : inner);
    }
    const swingsOut = item.swing === "out" && !item.closed;
    if (item.width * pen.zoom >= 12) paintMarks(pen, doorway, outer - (swingsOut ? leafLength(item) : 0));
  },
};
