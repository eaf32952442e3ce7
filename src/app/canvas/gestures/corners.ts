import type { Command } from "../../../commands/dispatch.ts";
import { cornersOf } from "../../../commands/reshape.ts";
import type { Scene } from "../../../drawing/scene.ts";
import {
  add,
  between,
  direction,
  distance,
  dot,
  leftOf,
  type Point,
  step,
  subtract,
  tenthPoint,
} from "../../../geometry/point.ts";
import { edgesOf, type Segment, segmentsOf, withoutRepeats } from "../../../geometry/polygon.ts";
import { outline as outlineSchema, polyline } from "../../../plan/fields.ts";
import { type Item, nameOf } from "../../../plan/item.ts";
import { type Plan, ROOM } from "../../../plan/plan.ts";
import { roundTo, snapSpacing } from "../grid.ts";
import { type Draft, type Gesture, type Pointer, reachOf, type Tape } from "./gesture.ts";
import type { Handle } from "./handle.ts";
import { snapPoint } from "./snap-point.ts";

/** The room, or an item that is edited by its corners. */
export interface Outline {
  id: string;
  name: string;
  points: Point[];
  closed: boolean;
  /** A wall may cross itself. */
  isWall: boolean;
  command(points: Point[]): Command;
}

/** A file may close a ring by repeating its first corner. That corner gets one handle. */
const ring = (points: Point[]): Point[] => withoutRepeats([...points, points[0]]).slice(0, -1);

export const roomOutline = ({ room }: Plan): Outline => ({
  id: ROOM,
  name: "the room",
  points: ring(room.outline),
  closed: true,
  isWall: false,
  command: (outline) => ({ type: "outline", outline }),
});

export function outlineOf(item: Item): Outline | undefined {
  const corners = cornersOf(item);
  if (!corners) return undefined;
  const isLoop = item.type === "wall" && distance(corners[0], corners[corners.length - 1]) === 0;
  const closed = item.type !== "wall" || isLoop;
  return {
    id: item.id,
    name: nameOf(item),
    points: closed ? ring(corners) : corners,
    closed,
    isWall: item.type === "wall",
    command: (points) => ({ type: "reshape", id: item.id, points: isLoop ? [...points, points[0]] : points }),
  };
}

export const tapeOf = (span: Segment): Tape => ({ span, length: distance(...span) });

/** Why some corners make no outline or wall, in words for the person who is drawing them. */
export function faultIn(points: Point[], isWall: boolean): string | undefined {
  const fault = (isWall ? polyline : outlineSchema).safeParse(points).error?.issues[0].message;
  return fault && `That ${isWall ? "wall" : "outline"} ${fault}.`;
}

function reshaping(outline: Outline, points: Point[]): Draft {
  const label = `Reshape ${outline.name}`;
  const refusal = faultIn(points, outline.isWall);
  return refusal ? { label, refusal, sketch: [...points, points[0]] } : { label, commands: [outline.command(points)] };
}

const canLoseCorner = ({ points, closed }: Outline): boolean => points.length > (closed ? 3 : 2);

/** Drags corner `index`. It keeps its place beside the pointer. Dropped on a neighbour, it is removed. */
function movingCorner(scene: Scene, outline: Outline, index: number, start: Pointer): Gesture {
  const { points, closed, id } = outline;
  const anchors = [index - 1, index + 1]
    .filter((i) => closed || (i >= 0 && i < points.length))
    .map((i) => points[(i + points.length) % points.length]);
  const peers = points.toSpliced(index, 1);
  return (hand) => {
    const pointer = { ...hand, at: add(points[index], subtract(hand.at, start.at)) };
    const onNeighbour = anchors.some((anchor) => distance(anchor, pointer.at) <= reachOf(pointer));
    if (onNeighbour && canLoseCorner(outline)) return reshaping(outline, peers);
    const { at, guides } = snapPoint(scene, pointer, { anchors, peers, except: id });
    return { ...reshaping(outline, points.with(index, at)), guides, tapes: anchors.map((from) => tapeOf([from, at])) };
  };
}

/** Pushes a whole side in or out, square to itself. */
export function pushingSide(scene: Scene, outline: Outline, side: Segment, start: Pointer): Gesture {
  const normal = leftOf(direction(...side));
  const isOnSide = (point: Point): boolean => side.some((end) => distance(end, point) === 0);
  return (pointer) => {
    const spacing = pointer.free ? 1 : snapSpacing(pointer.zoom, scene.units);
    const by = roundTo(dot(subtract(pointer.at, start.at), normal), spacing);
    const points = outline.points.map((point) => (isOnSide(point) ? tenthPoint(step(point, normal, by)) : point));
    const joins = edgesOf(outline.points).map(([a, b]) => isOnSide(a) !== isOnSide(b));
    const tapes = edgesOf(points).flatMap((edge, i) => (joins[i] ? [tapeOf(edge)] : []));
    return { ...reshaping(outline, ring(points)), tapes };
  };
}

/** One on each corner, and one in the middle of each side that is long enough for a `grip` to fit. */
export function cornerHandles(scene: Scene, outline: Outline, grip: number): Handle[] {
  const { points, closed } = outline;
  const corners = points.map(
    (at, index): Handle => ({
      type: "corner",
      at,
      drag: (start) => movingCorner(scene, outline, index, start),
      remove: canLoseCorner(outline) ? () => reshaping(outline, points.toSpliced(index, 1)) : undefined,
    }),
  );
  const splits = (closed ? edgesOf : segmentsOf)(points).flatMap((side, index): Handle[] => {
    const at = between(...side);
    const drag = (start: Pointer): Gesture =>
      movingCorner(scene, { ...outline, points: points.toSpliced(index + 1, 0, at) }, index + 1, start);
    return distance(...side) > 6 * grip ? [{ type: "split", at, drag }] : [];
  });
  return [...corners, ...splits];
}
