import { z } from "zod";
import { date } from "../../plan/crew.ts";
import { id } from "../../plan/fields.ts";
import { absence, WITH_A_CREW } from "../crew/fields.ts";
import { baseRevision, startOver } from "../staging.ts";
import { defineTool } from "../tool.ts";

export const solveRota = defineTool({
  name: "solve_rota",
  title: "Propose a rota",
  description:
    "Finds changes to the rota and stages them for a person to approve. `fill` gives out open places. `mend` clears " +
    "breaches with the fewest changes. `absence` records a worker's time off and covers their shifts. It never " +
    "breaks a hard rule or moves a pinned assignment, and says why a place stays open. It builds on any open " +
    "proposal, so mend first and then fill. Returns the proposalHash.",
  schema: z.strictObject({
    baseRevision,
    task: z.enum(["fill", "mend", "absence"]).optional().describe("`fill` by default."),
    objective: z
      .enum(["balance", "cost", "fairness", "preference"])
      .optional()
      .describe("For `fill`; `balance` by default."),
    shifts: z.array(id).min(1).max(500).optional().describe("For `fill`: only these, by id."),
    finding: z.string().max(1000).optional().describe("For `mend`: only this breach, by its id from get_rota."),
    worker: id.optional().describe("By name or id. For `mend`: only their breaches. For `absence`: who is off."),
    date: date
      .optional()
      .describe("A date or a weekday. For `fill`: only that day. For `absence`: their first day off."),
    ...absence,
    startOver,
  }),
  names: { shifts: "shifts", worker: "workers" },
  effect: "records",
  offered: WITH_A_CREW,
  run: async (...call) => (await import("../crew/solve.ts")).stageRotaTask(...call),
});
