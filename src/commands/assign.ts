import { z } from "zod";
import { id, MAX } from "../plan/fields.ts";
import { freshIds } from "../plan/fresh.ts";
import { defineCommand, withFields } from "./command.ts";
import { addRecords, findRecords, removeRecords, replaceRecords } from "./records.ts";
import { updateRecords } from "./updates.ts";

const ids = z.array(id).min(1).max(MAX.assignments).describe("The assignments' ids.");

const placeSchema = z.strictObject({
  shift: id,
  worker: id,
  replaces: id.optional().describe("The id of an assignment that this takes the place of."),
});

export const assign = defineCommand(
  z
    .strictObject({ type: z.literal("assign"), places: z.array(placeSchema).min(1).max(MAX.assignments) })
    .describe("Puts workers on shifts. Whatever rule that breaks becomes a finding."),
  (plan, { places }) => {
    const freshId = freshIds(plan);
    const changed = places.flatMap(({ replaces, ...place }) => (replaces ? { id: replaces, ...place } : []));
    const added = places.flatMap(({ replaces, ...place }) => (replaces ? [] : { id: freshId("assignment"), ...place }));
    return addRecords(updateRecords(plan, "assignments", changed), "assignments", added);
  },
);

export const unassign = defineCommand(
  z.strictObject({ type: z.literal("unassign"), ids }).describe("Takes workers off shifts."),
  (plan, { ids }) => removeRecords(plan, "assignments", ids),
);

export const pinAssignments = defineCommand(
  z
    .strictObject({ type: z.enum(["pin-assignments", "unpin-assignments"]), ids })
    .describe("No solver or tool changes a pinned assignment, and only a person unpins one."),
  (plan, { type, ids }) =>
    replaceRecords(
      plan,
      "assignments",
      findRecords(plan, "assignments", ids).map((one) =>
        withFields(one, { pinned: type === "pin-assignments" || null }),
      ),
    ),
);
