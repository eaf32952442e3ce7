import { z } from "zod";
import { id, MAX } from "../plan/fields.ts";
import { guestSchema, rulesWithoutGuests } from "../plan/people.ts";
import { defineCommand, withFields } from "./command.ts";
import { addRecords, findRecords } from "./records.ts";
import { updateOf, updateRecords } from "./updates.ts";

export const guestIds = z.array(id).min(1).max(MAX.guests).describe("The guests' ids.");

export const addGuests = defineCommand(
  z
    .strictObject({
      type: z.literal("add-guests"),
      guests: z.array(guestSchema).min(1).max(MAX.guests).describe("Each with an id that no guest has yet."),
    })
    .describe("Adds guests to the end of the list."),
  (plan, { guests }) => addRecords(plan, "guests", guests),
);

const guestUpdate = updateOf(guestSchema.omit({ table: true, seat: true, pinned: true }));
export type GuestUpdate = z.infer<typeof guestUpdate>;

export const updateGuests = defineCommand(
  z
    .strictObject({
      type: z.literal("update-guests"),
      guests: z
        .array(guestUpdate)
        .min(1)
        .max(MAX.guests)
        .describe("Each guest's id and the fields to replace. A field left out stays, and null clears one."),
    })
    .describe("Changes guests' details. Their places and pins stay."),
  (plan, { guests }) => updateRecords(plan, "guests", guests),
);

export const removeGuests = defineCommand(
  z
    .strictObject({ type: z.literal("remove-guests"), ids: guestIds })
    .describe("Takes guests off the list and out of its rules. A rule left with nothing to ask goes too."),
  (plan, { ids }) => {
    const gone = new Set(findRecords(plan, "guests", ids).map(({ id }) => id));
    return withFields(plan, {
      guests: plan.guests?.filter(({ id }) => !gone.has(id)),
      rules: plan.rules && rulesWithoutGuests(plan.rules, gone),
    });
  },
);
