import { z } from "zod";
import { disc } from "../../geometry/shape.ts";
import { common, pose, text } from "../fields.ts";
import type { ItemKind } from "./kind.ts";

export const noteSchema = z.strictObject({ ...common, ...pose, type: z.literal("note"), text });
export type Note = z.infer<typeof noteSchema>;

export const note: ItemKind<Note> = {
  noun: () => "Note",
  presence: () => "marking",
  footprint: ({ x, y }) => [disc([x, y], 0)],
};
