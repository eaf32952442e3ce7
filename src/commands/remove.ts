import { z } from "zod";
import { id } from "../plan/fields.ts";
import { type Guest, rulesWithoutItems } from "../plan/people.ts";
import { withCarried } from "./carried.ts";
import { defineCommand, withFields } from "./command.ts";
import { unseated } from "./seat.ts";

/** Deletes items with what they carry. The guests of a deleted table stay on the list, unseated. */
export const remove = defineCommand(
  z.strictObject({ type: z.literal("remove"), ids: z.array(id).min(1) }),
  (plan, { ids }) => {
    const gone = new Set(withCarried(plan, ids).map((item) => item.id));
    const unseat = (guest: Guest): Guest => (guest.table && gone.has(guest.table) ? unseated(guest) : guest);
    return withFields(plan, {
      items: plan.items.filter((item) => !gone.has(item.id)),
      journeys: plan.journeys?.map((journey) => ({
        ...journey,
        stops: journey.stops.filter((stop) => !gone.has(stop)),
      })),
      shifts: plan.shifts?.map((shift) => (shift.at && gone.has(shift.at) ? withFields(shift, { at: null }) : shift)),
      guests: plan.guests?.map(unseat),
      rules: plan.rules && rulesWithoutItems(plan.rules, gone),
    });
  },
);
