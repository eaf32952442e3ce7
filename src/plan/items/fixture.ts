import { z } from "zod";
import { disc, placed, polygonShapes, rectangle, type Shape } from "../../geometry/shape.ts";
import { common, flag, outline, pose, size } from "../fields.ts";
import type { ItemKind } from "./kind.ts";

/** What a fixture is for. A repair leaves those that `stay` where they are, unless the item says `movable`. */
export const ROLES = {
  bar: { noun: "Bar", stays: false },
  buffet: { noun: "Buffet", stays: false },
  column: { noun: "Column", stays: true },
  cot: { noun: "Cot", stays: false },
  "dance-floor": { noun: "Dance floor", stays: true },
  desk: { noun: "Desk", stays: false },
  screen: { noun: "Screen", stays: false },
  stage: { noun: "Stage", stays: true },
  toilet: { noun: "Toilet", stays: true },
  /** Among rows of chairs. It counts as occupied, and faces up before it is turned. */
  "wheelchair-space": { noun: "Wheelchair space", stays: false },
};
export type Role = keyof typeof ROLES;

const fields = {
  ...common,
  ...pose,
  type: z.literal("fixture"),
  role: z.enum(Object.keys(ROLES) as Role[]).optional(),
  movable: flag,
};

export const fixtureSchema = z.discriminatedUnion("shape", [
  z.strictObject({ ...fields, shape: z.literal("round"), width: size }),
  z.strictObject({ ...fields, shape: z.literal("rect"), width: size, depth: size }),
  /** `corners` are measured from `x`, `y`, before the fixture is turned. */
  z.strictObject({ ...fields, shape: z.literal("polygon"), corners: outline }),
]);
export type Fixture = z.infer<typeof fixtureSchema>;

export const fixture: ItemKind<Fixture> = {
  noun: ({ role }) => (role ? ROLES[role].noun : "Fixture"),
  presence: ({ role }) => (role === "dance-floor" ? "flooring" : role === "column" ? "structure" : "furniture"),
  footprint(item): Shape[] {
    if (item.shape === "polygon") return polygonShapes(item.corners.map((corner) => placed(item, corner)));
    return [item.shape === "rect" ? rectangle(item, item.width, item.depth) : disc([item.x, item.y], item.width)];
  },
  movable: ({ movable, role }) => movable ?? !(role && ROLES[role].stays),
};
