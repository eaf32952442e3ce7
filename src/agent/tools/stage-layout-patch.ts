import { z } from "zod";
import type { Finding } from "../../audit/report.ts";
import { counted } from "../../audit/words.ts";
import { add } from "../../commands/add.ts";
import { move, place } from "../../commands/move.ts";
import { remove } from "../../commands/remove.ts";
import { update } from "../../commands/update.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Line } from "../../workspace/lines.ts";
import type { Proposal } from "../../workspace/proposal.ts";
import { describeEffect, describeLocks, describeWeakening } from "../../workspace/words.ts";
import { clipped, fitting, sentences } from "../budget.ts";
import { defineTool, type Success } from "../tool.ts";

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

const tell = ({ name, action, weakens }: Line): string =>
  clipped(`${weakens ? "Weakens the checks: " : ""}${name} ${action}`, 140);

function describe(plan: Plan, { hash, baseRevision, lines, effect, blockedBy }: Proposal): Success {
  const messages = (findings: Finding[]): string[] => findings.map(({ message }) => clipped(message, 120));
  const breaks = fitting(messages(effect.breaks), 250);
  const fixes = fitting(messages(effect.fixes), breaks.length > 0 ? 200 : 480);
  const changes = fitting(lines.map(tell), 320);
  const weakening = describeWeakening(lines);
  const leftOut = lines.length + effect.fixes.length + effect.breaks.length - [...changes, ...fixes, ...breaks].length;
  return {
    ok: true,
    summary: sentences(
      `Staged ${counted(lines.length, "change")}; the plan itself has not moved.`,
      describeEffect(effect),
      weakening && `${weakening} The reviewer is warned.`,
      blockedBy && describeLocks(plan, blockedBy),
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
    "proposal fixes and breaks. It replaces any open proposal. Locked items, the rule pack and its limits cannot be " +
    "changed, and only a person can approve.",
  schema: z.strictObject({
    baseRevision: z.int().describe("The revision that you last read. If the plan has changed since, this is refused."),
    changes: z
      .array(changeSchema)
      .min(1)
      .max(MAX_CHANGES)
      .optional()
      .describe("Applied in order, whole or not at all."),
  }),
  effect: "records",
  async run(workspace, { baseRevision, changes }, signal) {
    const { plan } = workspace.state;
    const staged = changes
      ? await workspace.stage(baseRevision, { askedBy: "agent", commands: changes }, signal)
      : await workspace.stageRepair(baseRevision, "agent", signal);
    if (!staged.ok) return staged;
    if (staged.proposal) return describe(plan, staged.proposal);
    const summary = "The layout needs no repair, so nothing was staged.";
    return { ok: true, summary, revision: baseRevision, proposalHash: null };
  },
});
