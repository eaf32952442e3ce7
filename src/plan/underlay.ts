import { z } from "zod";
import { flag, MAX, pose, size } from "./fields.ts";

/** An object of its own, so that every copy of a plan can share the one picture. */
const pictureSchema = z.strictObject({
  /** In base 64, where every JPEG starts with "/9j/". */
  jpeg: z
    .string()
    .max(MAX.pictureCharacters, { abort: true })
    .regex(/^\/9j\/[A-Za-z0-9+/]*={0,2}$/, "is not a JPEG picture in base 64"),
});
export type Picture = z.infer<typeof pictureSchema>;

/** A picture that lies under the plan to be traced. No check looks at it. */
export const underlaySchema = z.strictObject({
  ...pose,
  width: size,
  depth: size,
  hidden: flag,
  picture: pictureSchema,
});
export type Underlay = z.infer<typeof underlaySchema>;
