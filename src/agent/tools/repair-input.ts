import { z } from "zod";
import { AIMS } from "../../arrange/moves.ts";
import type { RepairRequest } from "../../arrange/repair.ts";
import { describeEffort } from "../../arrange/words.ts";
import { counted } from "../../audit/words.ts";
import { findItems } from "../../commands/command.ts";
import { id, MAX } from "../../plan/fields.ts";
import { InputError, quoted } from "../../plan/input-error.ts";
import type { Plan } from "../../plan/plan.ts";
import { TAPED_RULE } from "../../receipts/taped.ts";
import { PLAN_CHANGED, type WorkspaceRefusal } from "../../workspace/refusal.ts";
import type { AgentWorkspace, Success } from "../tool.ts";

export const repairSchema = z.strictObject({
  finding: z.string().max(500).optional().describe("Clear only the finding with this id, from run_route_audit."),
  within: z.array(id).min(1).max(MAX.items).optional().describe("Move only these items."),
  aim: z.enum(AIMS).optional().describe("What to favour. The default is least-moving."),
  listChoices: z.boolean().optional().describe("Stage nothing, and list the aims that give different repairs."),
});

/** Throws if a request names a finding or an item that the plan does not have. */
export async function checkRequest(workspace: AgentWorkspace, plan: Plan, request: RepairRequest): Promise<void> {
  findItems(plan, request.within ?? []);
  if (request.finding === undefined) return;
  if (request.finding.startsWith(`${TAPED_RULE}:`)) {
    throw new InputError("That width was taped in the real room, so only the person can clear it.");
  }
  const { findings } = await workspace.audit(plan);
  if (!findings.some(({ id, level }) => id === request.finding && level !== "advice")) {
    throw new InputError(`No finding that fails or needs a look has the id ${quoted(request.finding)}.`);
  }
}

export async function listChoices(
  workspace: AgentWorkspace,
  revision: number,
  { finding, within }: RepairRequest,
  signal?: AbortSignal,
): Promise<Success | WorkspaceRefusal> {
  const found = await workspace.repairChoices({ finding, within }, signal);
  if (workspace.state.revision !== revision) return PLAN_CHANGED;
  const choices = found
    .filter(({ moves }) => moves.length > 0)
    .map((choice) => ({ aim: choice.aim, status: choice.status, moves: describeEffort(choice) }));
  const next =
    choices.length > 0 ? "Call again with one's `aim` to stage it." : "Call without listChoices to hear why.";
  const summary = `Found ${counted(choices.length, "way")} to repair the committed plan, and staged nothing. ${next}`;
  return { ok: true, summary, revision, proposalHash: null, choices };
}
