import { z } from "zod";
import { disc } from "../../geometry/shape.ts";
import { common, flag, MAX, pose, size } from "../fields.ts";
import type { ItemKind } from "./kind.ts";

/** A door lies along the outline or wall that holds it, whatever its `rotation`: see `doorways`. */
export const doorSchema = z.strictObject({
  ...common,
  ...pose,
  type: z.literal("door"),
  /** The clear opening. */
  width: size,
  entrance: flag,
  exit: flag,
  stepFree: flag,
  /** Shut today: nobody passes. */
  closed: flag,
  /** The main exit of a hall. Without one, it is the widest exit that is also an entrance. */
  main: flag,
  /** How much further it is from this exit to the building's own. */
  onward: z.number().min(0).max(MAX.side).optional(),
  /** `in` is towards `Doorway.inward`, and the default. */
  swing: z.enum(["in", "out", "none"]).optional(),
  /** As seen when walking inward. The default is `left`, or `both` from 1400 mm. */
  hinge: z.enum(["left", "right", "both"]).optional(),
});
export type Door = z.infer<typeof doorSchema>;

export const hingeOf = (item: Door): NonNullable<Door["hinge"]> => item.hinge ?? (item.width >= 1400 ? "both" : "left");

export const door: ItemKind<Door> = {
  noun: ({ entrance, exit }) => (entrance ? "Entrance" : exit ? "Exit" : "Door"),
  presence: () => "marking",
  footprint: ({ x, y }) => [disc([x, y], 0)],
};
