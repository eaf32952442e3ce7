import { z } from "zod";
import { disc } from "../../geometry/shape.ts";
import { common, id, pose } from "../fields.ts";
import type { ItemKind } from "./kind.ts";

/** A point that a wheelchair's centre must reach. It moves with the item that it is `attachedTo`. */
export const stationSchema = z.strictObject({
  ...common,
  ...pose,
  type: z.literal("station"),
  attachedTo: id.optional(),
});
export type Station = z.infer<typeof stationSchema>;

export const station: ItemKind<Station> = {
  noun: () => "Station",
  presence: () => "marking",
  footprint: ({ x, y }) => [disc([x, y], 0)],
};
