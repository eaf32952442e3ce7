import { z } from "zod";
import { id } from "../../plan/fields.ts";
import { pageSchema } from "../budget.ts";
import { shiftFilter, WITH_A_CREW } from "../crew/fields.ts";
import { subjectSchema } from "../subject.ts";
import { defineTool } from "../tool.ts";

export const getRota = defineTool({
  name: "get_rota",
  title: "Read the rota",
  description:
    "Reads the crew's rota: its verdict, open places, rough cost and fairness (the least and most that anyone has), " +
    "with its breaches and gaps, its shifts, or its people. Start here for anything about staff. The rota is checked " +
    "apart from the room. Times are the venue's. Pay rates, contact details and private notes are never given.",
  schema: z.strictObject({
    of: subjectSchema,
    show: z.enum(["findings", "shifts", "people"]).optional().describe("Findings by default, worst first."),
    ...shiftFilter,
    worker: id
      .optional()
      .describe("Only this person, by name or id. With `people`, adds their availability and time off."),
    page: pageSchema,
  }),
  names: { worker: "workers" },
  effect: "reads",
  offered: WITH_A_CREW,
  run: async (...call) => (await import("../crew/read-rota.ts")).readRota(...call),
});
