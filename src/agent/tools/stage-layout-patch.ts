import { z } from "zod";
import type { Finding } from "../../audit/report.ts";
import { counted } from "../../audit/words.ts";
import { add } from "../../commands/add.ts";
import { move, place } from "../../commands/move.ts";
import { remove } from "../../commands/remove.ts";
import { update } from "../../commands/update.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Line } from "../../workspace/lines.ts";
import { obstaclesTo, type Proposal } from "../../workspace/proposal.ts";
import { refuse } from "../../workspace/refusal.ts";
import { describeEffect, describeObstacles, describeWeakening } from "../../workspace/words.ts";
import { clipped, fitting, sentences } from "../budget.ts";
import { defineTool, type Success } from "../tool.ts";
import { checkRequest, listChoices, repairSchema } from "./repair-input.ts";

/** What an agent may ask for. The command layer's guard judges what each change then does. */
const changeSchema = z.discriminatedUnion("type", [
  move.schema.describe("Shifts items `by` [dx, dy], after turning them `turn` degrees clockwise."),
  place.schema.describe("Puts one item's centre at x, y. An attached station goes with it."),
  add.schema.describe("Adds items, written as get_layout_state gives them."),
  remove.schema.describe("Takes items out of the plan."),
  update.schema.describe("Sets fields of items, such as label, width or seats. Null takes a field away."),
]);

/** Each change is a pass over the plan, made while the page waits. */
const MAX_CHANGES = 500;

function describe(plan: Plan, proposal: Proposal, added: boolean): Success {
  const { hash, baseRevision, lines, effect, parts } = proposal;
  const [unticked, obstacles] = [new Set(proposal.unticked), obstaclesTo(proposal)];
  const isRepair = parts.every(({ solved }) => solved?.by === "repair");
  const tell = ({ id, name, action, weakens, reason }: Line): string => {
    const marks = `${weakens ? "Weakens the checks: " : ""}${unticked.has(id) ? "(unticked) " : ""}`;
    return clipped(`${marks}${name} ${action}${isRepair && reason ? `. ${reason}` : ""}`, 140);
  };
  const count = counted(lines.length, "change");
  const staged = parts.length > 1 ? `Added to the open proposal, which now has ${count}` : `Staged ${count}`;
  const messages = (findings: Finding[]): string[] => findings.map(({ message }) => clipped(message, 120));
  const breaks = fitting(messages(effect.breaks), 250);
  const fixes = fitting(messages(effect.fixes), breaks.length > 0 || isRepair ? 200 : 480);
  const changes = fitting(lines.map(tell), isRepair && !obstacles && breaks.length === 0 ? 600 : 320);
  const weakening = describeWeakening(proposal);
  const leftOut = lines.length + effect.fixes.length + effect.breaks.length - [...changes, ...fixes, ...breaks].length;
  return {
    ok: true,
    summary: sentences(
      `${added ? staged : "The plan as proposed needs no further repair"}; the plan itself has not moved.`,
      describeEffect(effect),
      weakening,
      unticked.size > 0 && "Only ticked changes count, and only the person can tick.",
      obstacles && clipped(describeObstacles(plan, obstacles), 240),
      "Ask the person to press Approve, then call apply_layout_patch.",
      leftOut > 0 && `The lists leave out ${counted(leftOut, "line")}; run_route_audit can check the proposal.`,
    ),
    revision: baseRevision,
    proposalHash: hash,
    verdict: effect.verdict,
    weakensChecks: weakening !== "",
    changes,
    fixes,
    breaks,
  };
}

export const stageLayoutPatch = defineTool({
  name: "stage_layout_patch",
  title: "Propose a change",
  description:
    "Proposes a change to the layout, which the person sees as ghost outlines; the plan itself does not move. Leave " +
    "out `changes` to have a repair found that works round locked items. Returns the proposalHash, and what the " +
    "proposal fixes and breaks. It adds to any open proposal. Locked items, the rule pack and its limits cannot be " +
    "changed, and only a person can approve.",
  schema: z.strictObject({
    baseRevision: z.int().describe("The revision that you last read. If the plan has changed since, this is refused."),
    changes: z
      .array(changeSchema)
      .min(1)
      .max(MAX_CHANGES)
      .optional()
      .describe("Applied in order, whole or not at all."),
    repair: repairSchema.optional().describe("Without `changes`: narrows or steers the repair."),
    reason: z.string().max(300).optional().describe("Why, in a sentence. The person sees it on each of these changes."),
    startOver: z.boolean().optional().describe("Discards the changes that you have staged so far."),
  }),
  effect: "records",
  async run(workspace, { baseRevision, changes, repair, reason, startOver }, signal) {
    const { plan, proposal } = workspace.state;
    if (startOver && proposal?.stale === false && proposal.parts.some(({ askedBy }) => askedBy === "person")) {
      return refuse(
        "NOT_ALLOWED",
        "The person asked for part of the open proposal. Add to it, or ask them to dismiss it.",
      );
    }
    const replaces = startOver ? proposal?.hash : undefined;
    if (changes && repair) return refuse("INVALID_INPUT", "Give `changes` or `repair`, not both.");
    const { listChoices: isListing, ...options } = repair ?? {};
    const isAdding = proposal?.stale === false && !startOver && !isListing;
    if (repair) await checkRequest(workspace, isAdding ? proposal.plan : plan, options);
    if (isListing) return listChoices(workspace, baseRevision, options, signal);
    const staged = changes
      ? await workspace.stage(baseRevision, { commands: changes, reason, replaces }, signal)
      : await workspace.solve(baseRevision, { solved: { by: "repair", options }, replaces }, signal);
    if (!staged.ok) return staged;
    if (staged.proposal) return describe(plan, staged.proposal, !("added" in staged) || staged.added === true);
    const summary = `${repair?.within ? "Those items need" : "The layout needs"} no repair, so nothing was staged.`;
    return { ok: true, summary, revision: baseRevision, proposalHash: null };
  },
});
