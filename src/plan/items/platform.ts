import { z } from "zod";
import { polygonShapes } from "../../geometry/shape.ts";
import { common, outline, size } from "../fields.ts";
import type { ItemKind } from "./kind.ts";

/** A raised area. Its edge is crossed only by a ramp or, on foot, by steps. */
export const platformSchema = z.strictObject({ ...common, type: z.literal("platform"), outline, height: size });
export type Platform = z.infer<typeof platformSchema>;

export const platform: ItemKind<Platform> = {
  noun: () => "Raised area",
  presence: () => "marking",
  footprint: (item) => polygonShapes(item.outline),
};
