import { z } from "zod";
import { id } from "../../plan/fields.ts";
import { pageSchema } from "../budget.ts";
import { shiftFilter, WITH_A_CREW } from "../crew/fields.ts";
import { subjectSchema } from "../subject.ts";
import { defineTool } from "../tool.ts";

export const findCover = defineTool({
  name: "find_cover",
  title: "Find who could work a shift",
  description:
    "Ranks who could work one shift, best first and with reasons, and gives the rule that stops each of the others. " +
    "Use it to explain a place that cannot be filled. Give the shift's id, or enough of date, time, role and " +
    "`instead` to pick it out. Changes nothing.",
  schema: z.strictObject({
    of: subjectSchema,
    shift: id.optional().describe("The shift's id, from get_rota."),
    ...shiftFilter,
    instead: id.optional().describe("The person on it who would come off, by name or id."),
    page: pageSchema,
  }),
  names: { shift: "shifts", instead: "workers" },
  effect: "reads",
  offered: WITH_A_CREW,
  run: async (...call) => (await import("../crew/read-cover.ts")).readCover(...call),
});
