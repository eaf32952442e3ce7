import { z } from "zod";
import { polygonShapes } from "../../geometry/shape.ts";
import { common, outline } from "../fields.ts";
import type { ItemKind } from "./kind.ts";

/** Furniture stays out of a `keep-clear` zone. An `area` only names part of the floor. */
export const zoneSchema = z.strictObject({
  ...common,
  type: z.literal("zone"),
  use: z.enum(["keep-clear", "area"]),
  outline,
});
export type Zone = z.infer<typeof zoneSchema>;

export const zone: ItemKind<Zone> = {
  noun: ({ use }) => (use === "keep-clear" ? "Keep-clear zone" : "Area"),
  presence: () => "marking",
  footprint: (item) => polygonShapes(item.outline),
};
