import { z } from "zod";
import type { Finding } from "../../audit/report.ts";
import { counted, LEVEL_WORDS } from "../../audit/words.ts";
import { clipped } from "../../plan/clipped.ts";
import { id } from "../../plan/fields.ts";
import { InputError, quoted } from "../../plan/input-error.ts";
import { isMovable, nameOf } from "../../plan/item.ts";
import { indexById, type Plan } from "../../plan/plan.ts";
import { TAPED_RULE } from "../../receipts/taped.ts";
import { refuse } from "../../workspace/refusal.ts";
import { paged, pageSchema, sentences } from "../budget.ts";
import { findingsFor, withNeedsHidden } from "../privacy.ts";
import { about, subjectSchema } from "../subject.ts";
import { type AgentWorkspace, defineTool, type Success } from "../tool.ts";

export const findingId = z.string().max(500).describe("A finding's id, from run_route_audit.");

/** As an agent may see it. Throws if the plan has no such finding. */
export async function findFinding(workspace: AgentWorkspace, plan: Plan, id: string): Promise<Finding> {
  const { findings } = await workspace.audit(plan);
  const finding = findingsFor(findings, plan, workspace.state).find((each) => each.id === id);
  if (!finding) throw new InputError(`No finding has the id ${quoted(id)}. run_route_audit lists them.`);
  return finding;
}

function nextStepFor({ level, rule }: Finding, canMove: boolean): string {
  if (level === "advice") return "It does not affect the verdict.";
  if (level === "review") return "It could not be decided, so the person must look at it.";
  if (rule === TAPED_RULE) return "It was measured in the real room, so only the person can clear it.";
  if (rule === "seating") return "solve_seating can look for a way to clear it.";
  return canMove
    ? "stage_layout_patch, with this id in `repair.finding`, can look for a way to clear it."
    : "None of its causes is unlocked furniture, so ask the person what may give way.";
}

async function ofFinding(workspace: AgentWorkspace, plan: Plan, id: string, page?: number): Promise<Success> {
  const finding = await findFinding(workspace, plan, id);
  const { rule, level, message, source, at, measured, required } = finding;
  const [items, guests] = [indexById(plan.items), indexById(plan.guests)];
  const entry = (role: string) => (id: string) => {
    const item = items.get(id);
    const name = clipped(item ? nameOf(item) : (guests.get(id)?.name ?? id));
    return { role, id, name, locked: item?.locked };
  };
  const canMove = finding.items.some((id) => {
    const item = items.get(id);
    return item && isMovable(item) && !item.locked;
  });
  const summary = sentences(
    `${LEVEL_WORDS[level]}: ${clipped(message, 400)}`,
    source && `The source is: ${clipped(source.replace(/\.$/, ""), 200)}.`,
    nextStepFor(finding, canMove),
  );
  const head: Success = { ok: true, summary, revision: workspace.state.revision, rule, level, at, measured, required };
  return paged(
    head,
    "concerns",
    [...finding.items.map(entry("cause")), ...finding.affects.map(entry("affected"))],
    page,
  );
}

async function ofPlace(
  workspace: AgentWorkspace,
  plan: Plan,
  { guest, table, page }: { guest: string; table?: string; page?: number },
  signal?: AbortSignal,
): Promise<Success> {
  const { state } = workspace;
  const why = await workspace.ask("why", { plan: withNeedsHidden(plan, state), guest, table }, signal);
  // Said of every guest of such a plan, so that it singles nobody out.
  const isPartial = !state.sharesNeeds && plan.guests?.some(({ wheelchair }) => wheelchair);
  const possible = "possible" in why ? why.possible === true : undefined;
  const isUndecided = possible && isPartial;
  const cost = why.reasons.length > 0 ? `, though it costs ${counted(why.reasons.length, "preference")}` : "";
  const summary = sentences(
    isUndecided ? `No hard rule, pin or lack of seats stops the move${cost}.` : clipped(why.summary, 400),
    isPartial && "Access needs are not given by person, and are left out of this answer.",
    isUndecided && "Stage the move to have it checked in full.",
  );
  const head: Success = { ok: true, summary, revision: state.revision, possible: isUndecided ? null : possible };
  const reasons = why.reasons.map((reason) => ({ ...reason, message: clipped(reason.message, 300) }));
  return paged(head, "reasons", reasons, page);
}

export const explain = defineTool({
  name: "explain",
  title: "Explain",
  description:
    "Says why. With `guest`: the pins and rules that put them where they sit. With `guest` and `table`: what it " +
    "would break to move their party there. With `finding`: the clause behind it, everything that causes it or is " +
    "cut off by it, and what to try. Changes nothing.",
  schema: z.strictObject({
    guest: id.optional().describe("A guest's name or id."),
    table: id.optional().describe("With `guest`: the table that they might move to."),
    finding: findingId.optional(),
    of: subjectSchema,
    page: pageSchema,
  }),
  names: { guest: "guests", table: "tables" },
  effect: "reads",
  tellsNeeds: true,
  run: (workspace, { guest, table, finding, of, page }, signal) =>
    about(workspace, of, signal, (plan) => {
      if (finding && !guest && !table) return ofFinding(workspace, plan, finding, page);
      if (guest && !finding) return ofPlace(workspace, plan, { guest, table, page }, signal);
      return refuse("INVALID_INPUT", "Give either `finding`, or `guest` with or without `table`.");
    }),
});
