import { z } from "zod";
import { type Box, boxAround } from "../geometry/box.ts";
import { add, type Point, rotate, tenthPoint, wrapDegrees } from "../geometry/point.ts";
import type { Shape } from "../geometry/shape.ts";
import { chairs, chairsSchema } from "./items/chairs.ts";
import { climb, climbSchema } from "./items/climb.ts";
import { door, doorSchema } from "./items/door.ts";
import { fixture, fixtureSchema } from "./items/fixture.ts";
import type { ItemKind, Presence, Seat } from "./items/kind.ts";
import { note, noteSchema } from "./items/note.ts";
import { platform, platformSchema } from "./items/platform.ts";
import { station, stationSchema } from "./items/station.ts";
import { table, tableSchema } from "./items/table.ts";
import { wall, wallSchema } from "./items/wall.ts";
import { zone, zoneSchema } from "./items/zone.ts";

export const itemSchema = z.discriminatedUnion("type", [
  tableSchema,
  chairsSchema,
  fixtureSchema,
  stationSchema,
  zoneSchema,
  noteSchema,
  doorSchema,
  wallSchema,
  platformSchema,
  climbSchema,
]);
export type Item = z.infer<typeof itemSchema>;
export type ItemType = Item["type"];
export type ItemOf<T extends ItemType> = Item & { type: T };

const KINDS: { [T in ItemType]: ItemKind<ItemOf<T>> } = {
  table,
  chairs,
  fixture,
  station,
  zone,
  note,
  door,
  wall,
  platform,
  ramp: climb,
  steps: climb,
};

const kindOf = (item: Item): ItemKind<Item> => KINDS[item.type];

export const presenceOf = (item: Item): Presence => kindOf(item).presence(item);
export const footprintOf = (item: Item, chairDepth: number): Shape[] => kindOf(item).footprint(item, chairDepth);
export const seatCountOf = (item: Item): number => kindOf(item).seatCount?.(item) ?? 0;
export const seatsAmong = (items: Item[]): number => items.reduce((sum, item) => sum + seatCountOf(item), 0);

export const seatsOf = (item: Item, chairDepth: number): Seat[] => kindOf(item).seats?.(item, chairDepth) ?? [];
export const approachOf = (item: Item): Point[] | "all" | undefined => kindOf(item).approach?.(item);
export const boundsOf = (item: Item, chairDepth: number): Box =>
  boxAround(footprintOf(item, chairDepth).map(({ box }) => box));

/** Whether a repair would move it if it were not locked. */
export const isMovable = (item: Item): boolean => kindOf(item).movable?.(item) ?? false;

export const isWheelchairSpace = (item: Item): boolean => item.type === "fixture" && item.role === "wheelchair-space";

/** Whether the national packs ask that a wheelchair gets to it, or else to a station that it carries. */
export const isAmenity = (item: Item): boolean =>
  item.type === "fixture" && ["stage", "toilet", "bar", "buffet"].includes(item.role ?? "");

export const nounOf = (item: Item): string => kindOf(item).noun(item);

/** Its label, or else its kind with its table number or id. */
export const nameOf = (item: Item): string =>
  item.label || `${nounOf(item)} ${"number" in item && item.number ? item.number : item.id}`;

/** A turn about a point, then a shift. */
export interface Motion {
  by?: Point;
  turn?: number;
  about?: Point;
}

export function moved<T extends Item>(item: T, { by = [0, 0], turn = 0, about }: Motion): T {
  const move = (point: Point): Point => tenthPoint(add(rotate(point, turn, about), by));
  if ("points" in item) return { ...item, points: item.points.map(move) };
  if ("outline" in item) return { ...item, outline: item.outline.map(move) };
  const [x, y] = move([item.x, item.y]);
  const turns = turn !== 0 && item.type !== "station" && item.type !== "door";
  return {
    ...item,
    x,
    y,
    ...(turns && { rotation: Math.round(wrapDegrees((item.rotation ?? 0) + turn) * 1e4) / 1e4 }),
  };
}
