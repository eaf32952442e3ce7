import { z } from "zod";
import { counted } from "../../audit/words.ts";
import { clipped } from "../../plan/clipped.ts";
import type { SeatingTask } from "../../workspace/seating.ts";
import { asProposed } from "../../workspace/state.ts";
import { NOTHING_TO_SEAT } from "../../workspace/words.ts";
import { fitting, sentences } from "../budget.ts";
import { causesFor } from "../privacy.ts";
import { baseRevision, type Staging, stageOffer, stageSolution, startOver } from "../staging.ts";
import { type AgentWorkspace, defineTool, type Refused, type Success } from "../tool.ts";

export async function stageSeating(
  workspace: AgentWorkspace,
  { task = "everyone", partial, ...input }: Staging & { task?: SeatingTask; partial?: boolean },
  signal?: AbortSignal,
): Promise<Success | Refused> {
  const staged = await stageSolution(workspace, input, { by: "seating", options: task }, NOTHING_TO_SEAT[task], signal);
  if (staged.ok || !staged.impasse) return staged;
  const { impasse } = staged;
  const offer = impasse.partial?.offer;
  if (partial && offer) return stageOffer(workspace, input, offer, signal);

  const { state } = workspace;
  const solved = input.startOver ? state.plan : asProposed(state);
  const all = causesFor(impasse, solved, state).map((cause) => clipped(cause, 200));
  const causes = fitting(all, 650);
  const message = sentences(
    staged.message,
    impasse.summary,
    causes.length < all.length && `The list leaves out ${counted(all.length - causes.length, "cause")}.`,
    // Whom it would leave out could say whose need is the cause.
    offer && "Give `partial` to stage a seating of as many as can be seated.",
  );
  return { ok: false, code: staged.code, message, details: { causes } };
}

export const solveSeating = defineTool({
  name: "solve_seating",
  title: "Work out the seating",
  description:
    "Works out who sits where, and proposes it. It keeps hard rules, pins and wheelchair access, moves the fewest " +
    "seated guests, and then serves preferences. It works on the plan as proposed, so stage new guests, rules and " +
    "tables first. If not everyone can be seated, it gives the causes. Only a person can approve.",
  schema: z.strictObject({
    baseRevision,
    task: z
      .enum(["everyone", "repair", "afresh"])
      .optional()
      .describe(
        "everyone (the default): seat all. repair: only mend broken rules. afresh: start again round the pins.",
      ),
    partial: z.boolean().optional().describe("If not everyone can be seated, stage a seating of as many as can be."),
    startOver,
  }),
  effect: "records",
  tellsNeeds: true,
  run: stageSeating,
});
