import { z } from "zod";
import { rectangle } from "../../geometry/shape.ts";
import { common, pose, size } from "../fields.ts";
import type { ItemKind } from "./kind.ts";

/** A way on to a raised area. People travel along its `depth`, upwards towards its top before it is turned. */
export const climbSchema = z.strictObject({
  ...common,
  ...pose,
  type: z.enum(["ramp", "steps"]),
  width: size,
  depth: size,
});
export type Climb = z.infer<typeof climbSchema>;

export const climb: ItemKind<Climb> = {
  noun: ({ type }) => (type === "ramp" ? "Ramp" : "Steps"),
  presence: () => "flooring",
  footprint: (item) => [rectangle(item, item.width, item.depth)],
};
