import { z } from "zod";
import { counted } from "../../audit/words.ts";
import { dispatchPlan, type Outcome } from "../../commands/dispatch.ts";
import { InputError } from "../../plan/input-error.ts";
import { applyPatch, invert } from "../../plan/patch.ts";
import { MAX_STEPS } from "../../workspace/history.ts";
import { refuse } from "../../workspace/refusal.ts";
import type { WorkspaceState } from "../../workspace/state.ts";
import { baseRevision, reason, stageOffer, startOver } from "../staging.ts";
import { inTemplate, loadTemplate, TEMPLATE_NAMES } from "../templates.ts";
import { defineTool } from "../tool.ts";

function undone({ plan, history: { past } }: WorkspaceState, steps: number): Outcome {
  if (steps > past.length) throw new InputError(`The plan has ${counted(past.length, "step")} to undo.`);
  const earlier = past.slice(-steps).reduceRight((later, { patch }) => applyPatch(later, invert(patch)), plan);
  return dispatchPlan(plan, earlier, "agent");
}

export const stageRestore = defineTool({
  name: "stage_restore",
  title: "Propose an undo or a template",
  description:
    "Proposes going back, or starting from an example. Give `undo` to take back the latest changes to the plan, or " +
    "`template` to replace the room and all that is in it; the plan's own guests stay on the list. It is refused if " +
    "it would lift or touch a lock or a pin, or change a limit. It adds to any open proposal, and only a person can " +
    "approve.",
  schema: z.strictObject({
    baseRevision,
    undo: z.int().min(1).max(MAX_STEPS).optional().describe("How many steps to take back. An applied proposal is one."),
    template: z.enum(TEMPLATE_NAMES).optional(),
    exampleGuests: z.boolean().optional().describe("With `template`, for a plan with no guests: take its guests too."),
    reason,
    startOver,
  }),
  effect: "records",
  async run(workspace, { undo, template, exampleGuests = false, ...input }, signal) {
    const { state } = workspace;
    if (Boolean(undo) === Boolean(template)) return refuse("INVALID_INPUT", "Give either `undo` or `template`.");
    const outcome = template
      ? inTemplate(state.plan, await loadTemplate(template), exampleGuests)
      : undone(state, undo as number);
    if (!outcome.ok) return outcome;
    const why = template ? `From the ${template} template.` : `Undoes the last ${counted(undo as number, "step")}.`;
    return stageOffer(workspace, input, { commands: [], patch: outcome.patch, reason: input.reason ?? why }, signal);
  },
});
