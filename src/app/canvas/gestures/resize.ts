import { resized, sizeOf } from "../../../commands/resize.ts";
import type { Stretch } from "../../../drawing/looks/look.ts";
import { lookOf } from "../../../drawing/looks/looks.ts";
import type { Figure, Scene } from "../../../drawing/scene.ts";
import { formatLength } from "../../../geometry/length.ts";
import { degreesOf, norm, type Point, rotate, subtract, tenthPoint } from "../../../geometry/point.ts";
import { type Pose, placed } from "../../../geometry/shape.ts";
import { type Item, nameOf } from "../../../plan/item.ts";
import { roundTo, snapSpacing } from "../grid.ts";
import type { Gesture, Pointer } from "./gesture.ts";
import type { Handle } from "./handle.ts";

/** The least that a handle makes anything, in millimetres. The inspector goes lower. */
const SMALLEST = 50;

/** Where the handles are, in half widths and half depths from the centre. */
const sides = (...pairs: number[][]): Point[] =>
  pairs.flatMap(([x, y]): Point[] => [
    [x, y],
    [-x, -y],
  ]);
const GRIPS: Record<Stretch, Point[]> = {
  both: sides([1, 1], [1, -1], [1, 0], [0, 1]),
  diameter: [[Math.SQRT1_2, Math.SQRT1_2]],
  width: sides([1, 0]),
};

interface Frame {
  item: Item;
  pose: Pose;
  size: Point;
  stretch: Stretch;
}

/** A round thing grows about its centre. Anything else keeps the side opposite the handle where it is. */
function resizing(scene: Scene, { item, pose, size, stretch }: Frame, grip: Point, start: Pointer): Gesture {
  return (pointer) => {
    const pulled = rotate(subtract(pointer.at, start.at), -(pose.rotation ?? 0));
    const spacing = pointer.free ? 1 : snapSpacing(pointer.zoom, scene.units);
    const grown = (from: number, by: number): number => Math.max(SMALLEST, roundTo(from + by, spacing));
    const [width, depth] =
      stretch === "diameter"
        ? Array(2).fill(grown(size[0], 2 * (pulled[0] * grip[0] + pulled[1] * grip[1])))
        : size.map((length, axis) => (grip[axis] === 0 ? length : grown(length, pulled[axis] * grip[axis])));
    // A block of chairs takes only the sizes that whole chairs make.
    const taken = sizeOf(resized(item, [width, depth])) ?? size;
    const shift = grip.map((side, axis) => (stretch === "diameter" ? 0 : (side * (taken[axis] - size[axis])) / 2));
    const [x, y] = tenthPoint(placed(pose, [shift[0], shift[1]]));
    const lengths = taken.slice(0, stretch === "both" ? 2 : 1).map((length) => formatLength(length, scene.units));
    return {
      label: `Resize ${nameOf(item)}`,
      commands: [
        { type: "resize", ids: [item.id], width, depth },
        { type: "place", id: item.id, x, y },
      ],
      caption: { at: pointer.at, text: lengths.join(" × ") },
    };
  };
}

/** Handles that would crowd the centre or a corner are left out, so that a small item can still be dragged. */
export function sizeHandles(scene: Scene, { item, doorway }: Figure, grip: number): Handle[] {
  const stretch = lookOf(item).stretch?.(item);
  const size = sizeOf(item);
  if (!stretch || !size || !("x" in item)) return [];
  const pose = { x: item.x, y: item.y, rotation: doorway ? degreesOf(doorway.along) : item.rotation };
  return GRIPS[stretch].flatMap((side): Handle[] => {
    const offset: Point = [(side[0] * size[0]) / 2, (side[1] * size[1]) / 2];
    const isSqueezed = stretch === "both" && side.some((each, axis) => each === 0 && size[axis] < 4 * grip);
    if (isSqueezed || norm(...offset) < 1.2 * grip) return [];
    const drag = (start: Pointer): Gesture => resizing(scene, { item, pose, size, stretch }, side, start);
    return [{ type: "size", at: placed(pose, offset), owner: [item.x, item.y], drag }];
  });
}
