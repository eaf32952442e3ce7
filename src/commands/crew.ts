import { z } from "zod";
import { date, rotaSchema, type Shift, shiftSchema, workerSchema } from "../plan/crew.ts";
import { id, MAX } from "../plan/fields.ts";
import { freshIds } from "../plan/fresh.ts";
import type { Plan } from "../plan/plan.ts";
import { defineCommand, withFields } from "./command.ts";
import { addRecords, findRecords, removeRecords } from "./records.ts";
import { updateOf, updateRecords } from "./updates.ts";

const some = <S extends z.ZodType>(entry: S, most: number): z.ZodArray<S> => z.array(entry).min(1).max(most);

export const setRota = defineCommand(
  z
    .strictObject({ type: z.literal("set-rota"), rota: rotaSchema })
    .describe("Sets the venue's time zone and its figures for the rota, all at once. Shifts need this first."),
  (plan, { rota }) => ({ ...plan, rota }),
);

export const addWorkers = defineCommand(
  z.strictObject({ type: z.literal("add-workers"), workers: some(workerSchema, MAX.workers) }).describe("Adds crew."),
  (plan, { workers }) => addRecords(plan, "workers", workers),
);

export const updateWorkers = defineCommand(
  z
    .strictObject({ type: z.literal("update-workers"), workers: some(updateOf(workerSchema), MAX.workers) })
    .describe("Changes workers' details. A field left out stays, and null clears one."),
  (plan, { workers }) => updateRecords(plan, "workers", workers),
);

export const addShifts = defineCommand(
  z
    .strictObject({ type: z.literal("add-shifts"), shifts: some(shiftSchema, MAX.shifts) })
    .describe("Adds open shifts."),
  (plan, { shifts }) => addRecords(plan, "shifts", shifts),
);

export const updateShifts = defineCommand(
  z
    .strictObject({ type: z.literal("update-shifts"), shifts: some(updateOf(shiftSchema), MAX.shifts) })
    .describe("Changes shifts, which keep their people. A field left out stays, and null clears one."),
  (plan, { shifts }) => updateRecords(plan, "shifts", shifts),
);

/** Equal for two shifts that are the same but for their people. */
export const likeness = ({ date, start, end, role, at }: Shift): string => JSON.stringify([date, start, end, role, at]);

export const repeatShifts = defineCommand(
  z
    .strictObject({ type: z.literal("repeat-shifts"), ids: some(id, MAX.shifts), dates: some(date, 366) })
    .describe("Copies shifts, without their people, to each of some dates that does not have the same shift yet."),
  (plan, { ids, dates }) => {
    const present = new Set(plan.shifts?.map(likeness));
    const freshId = freshIds(plan);
    const copies: Shift[] = [];
    for (const shift of findRecords(plan, "shifts", ids)) {
      for (const date of copies.length > MAX.shifts ? [] : new Set(dates)) {
        if (!present.has(likeness({ ...shift, date }))) copies.push({ ...shift, id: freshId("shift"), date });
      }
    }
    return addRecords(plan, "shifts", copies);
  },
);

function withoutAssignments(plan: Plan, field: "worker" | "shift", ids: string[]): Plan {
  const gone = new Set(ids);
  return withFields(plan, { assignments: plan.assignments?.filter((assignment) => !gone.has(assignment[field])) });
}

export const removeWorkers = defineCommand(
  z
    .strictObject({ type: z.literal("remove-workers"), ids: some(id, MAX.workers) })
    .describe("Takes workers off the crew, which opens their places."),
  (plan, { ids }) => withoutAssignments(removeRecords(plan, "workers", ids), "worker", ids),
);

export const removeShifts = defineCommand(
  z
    .strictObject({ type: z.literal("remove-shifts"), ids: some(id, MAX.shifts) })
    .describe("Deletes shifts, with their assignments."),
  (plan, { ids }) => withoutAssignments(removeRecords(plan, "shifts", ids), "shift", ids),
);
