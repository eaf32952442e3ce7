import { z } from "zod";
import { boxOf, sidesOf } from "../geometry/box.ts";
import { direction, norm, type Point, rotate, step, subtract, tenthPoint } from "../geometry/point.ts";
import { type Pose, placed } from "../geometry/shape.ts";
import { id, size } from "../plan/fields.ts";
import { InputError } from "../plan/input-error.ts";
import { type Item, nameOf } from "../plan/item.ts";
import { blockSize } from "../plan/items/chairs.ts";
import type { Station } from "../plan/items/station.ts";
import { itemsOf } from "../plan/plan.ts";
import { defineCommand, findItems, replaceItems, withFields } from "./command.ts";
import { withDoorsHung } from "./hang-doors.ts";

type Size = [width: number, depth: number];

/** Across and down, before the item is turned and without its chairs; undefined if `resize` does not apply. */
export function sizeOf(item: Item): Size | undefined {
  if (item.type === "chairs") return blockSize(item);
  if ("width" in item) return [item.width, "depth" in item ? item.depth : item.width];
  const corners = "corners" in item ? item.corners : "outline" in item ? item.outline : undefined;
  const box = corners && boxOf(corners);
  return box && sidesOf(box);
}

/** Corners scaled until the box round them has a size. Its top left stays, unless another point is to. */
export function stretched(corners: Point[], [width, depth]: Size, about?: Point): Point[] {
  const { minX, minY, maxX, maxY } = boxOf(corners);
  const [x, y] = about ?? [minX, minY];
  const [across, down] = [width / (maxX - minX), depth / (maxY - minY)];
  return corners.map((corner) => tenthPoint([x + (corner[0] - x) * across, y + (corner[1] - y) * down]));
}

export function resized(item: Item, [width, depth]: Size): Item {
  if ("corners" in item) return { ...item, corners: stretched(item.corners, [width, depth], [0, 0]) };
  if ("outline" in item) return { ...item, outline: stretched(item.outline, [width, depth]) };
  if (item.type !== "chairs") return withFields(item, { width, depth: "depth" in item ? depth : null });
  const countIn = (length: number, pitch: number): number => Math.max(1, Math.round(length / pitch));
  return {
    ...item,
    perRow: countIn(width, item.seatWidth),
    rows: countIn(depth + item.rowGap, item.seatDepth + item.rowGap),
  };
}

/** A distance from an item's middle, kept as far outside its edge as it was, or in proportion if it was inside. */
const keptOff = (offset: number, from: number, to: number): number =>
  Math.abs(offset) >= from / 2 ? offset + (Math.sign(offset) * (to - from)) / 2 : (offset * to) / from;

function following(stations: Station[], item: Item & Pose, from: Size, to: Size): Item[] {
  const isRound = "shape" in item && item.shape === "round";
  return stations
    .filter(({ attachedTo }) => attachedTo === item.id)
    .map((station) => {
      const own = rotate(subtract([station.x, station.y], [item.x, item.y]), -(item.rotation ?? 0));
      const kept: Point = isRound
        ? step([0, 0], direction([0, 0], own), keptOff(norm(...own), from[0], to[0]))
        : [keptOff(own[0], from[0], to[0]), keptOff(own[1], from[1], to[1])];
      const [x, y] = tenthPoint(placed(item, kept));
      return { ...station, x, y };
    });
}

/**
 * Sets sizes about each item's centre; a zone or raised area keeps its top left. A block of chairs gains or loses
 * whole chairs. Attached stations keep their distance from the edge.
 */
export const resize = defineCommand(
  z.strictObject({
    type: z.literal("resize"),
    ids: z.array(id).min(1),
    width: size.optional(),
    depth: size.optional(),
  }),
  (plan, { ids, width, depth }) => {
    const stations = itemsOf(plan, "station");
    const changed = findItems(plan, ids).flatMap((item) => {
      const from = sizeOf(item);
      if (!from) throw new InputError(`${nameOf(item)} has no width or depth to change.`);
      const to: Size = [width ?? from[0], depth ?? from[1]];
      return [resized(item, to), ...("x" in item ? following(stations, item, from, to) : [])];
    });
    return withDoorsHung(plan, replaceItems(plan, changed));
  },
);
