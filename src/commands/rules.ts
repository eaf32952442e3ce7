import { z } from "zod";
import { id, MAX } from "../plan/fields.ts";
import { seatingRuleSchema } from "../plan/people.ts";
import { defineCommand } from "./command.ts";
import { addRecords, findRecords, removeRecords, replaceRecords, requireDistinct } from "./records.ts";

const rules = z.array(seatingRuleSchema).min(1).max(MAX.rules);

export const addRules = defineCommand(
  z
    .strictObject({ type: z.literal("add-rules"), rules: rules.describe("Each with an id that no rule has yet.") })
    .describe("Adds seating rules. One with a weight is a preference, and one without is hard."),
  (plan, { rules }) => addRecords(plan, "rules", rules),
);

export const updateRules = defineCommand(
  z
    .strictObject({ type: z.literal("update-rules"), rules: rules.describe("Each rule in full, as it is to be.") })
    .describe("Replaces the seating rules that have these ids."),
  (plan, { rules }) => {
    const ids = rules.map(({ id }) => id);
    requireDistinct("rules", ids);
    findRecords(plan, "rules", ids);
    return replaceRecords(plan, "rules", rules);
  },
);

export const removeRules = defineCommand(
  z
    .strictObject({
      type: z.literal("remove-rules"),
      ids: z.array(id).min(1).max(MAX.rules).describe("The rules' ids."),
    })
    .describe("Deletes seating rules. Nobody moves."),
  (plan, { ids }) => removeRecords(plan, "rules", ids),
);
