import { boxOf } from "../../../geometry/box.ts";
import { distance, heading, type Point, step, subtract, tenthPoint } from "../../../geometry/point.ts";
import { isSimple } from "../../../geometry/polygon.ts";
import { rectangleCorners } from "../../../geometry/shape.ts";
import { outline } from "../../../plan/fields.ts";

/** An outline with its top left at [0, 0], and what is wrong with it, if anything is. */
export interface Draft {
  corners: Point[];
  fault?: string;
}

function fromTopLeft(corners: Point[]): Point[] {
  const { minX, minY } = boxOf(corners);
  return corners.map((corner) => tenthPoint(subtract(corner, [minX, minY])));
}

export const rectangleRoom = (width: number, depth: number): Draft => ({
  corners: fromTopLeft(rectangleCorners(width, depth)),
});

export const NOTCH_CORNERS = ["top right", "bottom right", "bottom left", "top left"] as const;

/** The part of a rectangle that an L-shaped room lacks. */
export interface Notch {
  width: number;
  depth: number;
  corner: (typeof NOTCH_CORNERS)[number];
}

export function lShapedRoom(width: number, depth: number, notch: Notch): Draft {
  if (notch.width >= width || notch.depth >= depth) {
    return { ...rectangleRoom(width, depth), fault: "The cut-out must be narrower and shallower than the room." };
  }
  const inner = width - notch.width;
  const topRight: Point[] = [
    [0, 0],
    [inner, 0],
    [inner, notch.depth],
    [width, notch.depth],
    [width, depth],
    [0, depth],
  ];
  const [across, down] = [notch.corner.endsWith("left") ? -1 : 1, notch.corner.startsWith("bottom") ? -1 : 1];
  const corners = fromTopLeft(topRight.map(([x, y]) => [x * across, y * down]));
  return { corners: across === down ? corners : corners.reverse() };
}

export interface WallRun {
  length: number;
  /** Clockwise from the right. */
  degrees: number;
}

/** Walls that end this near the start, in millimetres, have closed the room: the rest is rounding. */
const CLOSED_WITHIN = 2;

/** Each wall starts where the last one ended. One more closes the room, unless they come back to the start. */
export function walkedRoom(walls: WallRun[]): Draft {
  const walk: Point[] = [[0, 0]];
  for (const { length, degrees } of walls) walk.push(step(walk[walk.length - 1], heading(degrees), length));
  if (distance(walk[0], walk[walk.length - 1]) <= CLOSED_WITHIN) walk.pop();
  const corners = fromTopLeft(walk);
  if (!isSimple(corners)) return { corners, fault: "These walls cross, or enclose no floor. Check their directions." };
  return { corners, fault: outline.safeParse(corners).success ? undefined : "A room can be at most 1 km across." };
}
