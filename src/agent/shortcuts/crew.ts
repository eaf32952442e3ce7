import { z } from "zod";
import { date } from "../../plan/crew.ts";
import { pageSchema } from "../budget.ts";
import { absence } from "../crew/fields.ts";
import { baseRevision } from "../staging.ts";
import { type Attention, defineTool, type Tool } from "../tool.ts";
import { findCover } from "../tools/find-cover.ts";
import { getRota } from "../tools/get-rota.ts";
import { solveRota } from "../tools/solve-rota.ts";

const selecting = (list: keyof Attention, noun: string): Tool["offered"] => ({
  while: `${noun} is selected in the rota`,
  when: ({ attention }) => attention[list]?.length === 1,
});

const coverSelectedShift = defineTool({
  name: "cover_selected_shift",
  title: "Find who could work the selected shift",
  description:
    "Ranks who could work the shift that the person has selected, in place of the selected person if there is one, " +
    "and gives the rule that stops each of the others. Changes nothing.",
  schema: z.strictObject({ page: pageSchema }),
  effect: "reads",
  offered: selecting("shifts", "a shift"),
  run(workspace, { page }, signal) {
    const { attention, state } = workspace;
    const [shift, instead] = [attention.shifts?.[0], attention.workers?.[0]];
    // A dashed card can be selected too.
    const isCommitted = instead
      ? state.plan.assignments?.some((each) => each.shift === shift && each.worker === instead)
      : state.plan.shifts?.some(({ id }) => id === shift);
    return findCover.run(workspace, { of: isCommitted ? "plan" : "proposal", shift, instead, page }, signal);
  },
});

const getSelectedWorker = defineTool({
  name: "get_selected_worker",
  title: "Read the selected person's rota",
  description:
    "Reads the member of the crew whom the person has selected: their hours, availability and time off, or their " +
    "shifts, or the findings about them. Changes nothing.",
  schema: z.strictObject({
    show: z.enum(["people", "shifts", "findings"]).optional().describe("Their details by default."),
    page: pageSchema,
  }),
  effect: "reads",
  offered: selecting("workers", "a person"),
  run(workspace, { show = "people", page }, signal) {
    const worker = workspace.attention.workers?.[0];
    const of = workspace.state.plan.workers?.some(({ id }) => id === worker) ? "plan" : "proposal";
    return getRota.run(workspace, { of, show, worker, page }, signal);
  },
});

const coverSelectedWorker = defineTool({
  name: "cover_selected_worker",
  title: "Cover the selected person's absence",
  description:
    "Stages time off for the member of the crew whom the person has selected, and cover for their shifts with the " +
    "fewest changes, for a person to approve. Returns the proposalHash.",
  schema: z.strictObject({
    baseRevision,
    date: date.describe("Their first day off: a date or a weekday."),
    ...absence,
  }),
  effect: "records",
  offered: selecting("workers", "a person"),
  run: (workspace, input, signal) =>
    solveRota.run(workspace, { ...input, task: "absence", worker: workspace.attention.workers?.[0] }, signal),
});

export const CREW_SHORTCUTS: Tool[] = [coverSelectedShift, getSelectedWorker, coverSelectedWorker];
