import { z } from "zod";
import { assign, pinAssignments, unassign } from "../../commands/assign.ts";
import {
  addShifts,
  addWorkers,
  removeShifts,
  removeWorkers,
  repeatShifts,
  updateShifts,
  updateWorkers,
} from "../../commands/crew.ts";
import { updateOf } from "../../commands/updates.ts";
import { PRIVATE_TO_PLANNER, workerSchema } from "../../plan/crew.ts";
import { WITH_A_CREW } from "../crew/fields.ts";
import { baseRevision, changesOf, reason, stageOffer, startOver } from "../staging.ts";
import { defineTool } from "../tool.ts";

/** What an agent could set, it could also find out: by whether anything changes, or by whom the solver then prefers. */
const worker = workerSchema.omit(PRIVATE_TO_PLANNER);

const changeSchema = z.discriminatedUnion("type", [
  assign.schema,
  unassign.schema,
  pinAssignments.schema
    .extend({ type: z.literal("pin-assignments") })
    .describe("Pins assignments. Only a person can unpin them."),
  addShifts.schema,
  updateShifts.schema,
  repeatShifts.schema,
  removeShifts.schema,
  addWorkers.schema.extend({ workers: z.array(worker).min(1) }).describe("Adds people to the crew."),
  updateWorkers.schema
    .extend({ workers: z.array(updateOf(worker)).min(1) })
    .describe("Changes people's details. A field left out stays, null clears one, and a list replaces the old list."),
  removeWorkers.schema,
]);

export const stageRotaChanges = defineTool({
  name: "stage_rota_changes",
  title: "Propose changes to the rota",
  description:
    "Proposes changes of your own to assignments, shifts and crew, which the person sees as dashed cards; the rota " +
    "itself does not change. People and stations can be given by name, and a date as a weekday. Returns the " +
    "proposalHash, and what the proposal fixes and breaks. It adds to any open proposal. Pinned assignments, pay, " +
    "contact details and the venue's rules cannot be changed, and only a person can approve.",
  schema: z.strictObject({ baseRevision, changes: changesOf(changeSchema), reason, startOver }),
  names: {
    worker: "workers",
    shift: "shifts",
    at: "items",
    "update-workers.id": "workers",
    "remove-workers.ids": "workers",
  },
  effect: "records",
  offered: WITH_A_CREW,
  run: (workspace, { changes, ...input }, signal) => stageOffer(workspace, input, { commands: changes }, signal),
});
