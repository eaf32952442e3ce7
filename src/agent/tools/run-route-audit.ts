import { z } from "zod";
import { id } from "../../plan/fields.ts";
import type { Plan } from "../../plan/plan.ts";
import { refuse, type WorkspaceRefusal } from "../../workspace/refusal.ts";
import type { WorkspaceState } from "../../workspace/state.ts";
import { describeVerdict } from "../../workspace/words.ts";
import { paged, pageSchema, sentences } from "../budget.ts";
import { caveatFields, caveatNote } from "../caveats.ts";
import { abridged, withoutNeeds } from "../findings.ts";
import { defineTool, type Success } from "../tool.ts";

const filterSchema = z.strictObject({
  rule: z.string().optional().describe('Only this rule, such as "route-width" or "overlap".'),
  level: z.enum(["fail", "review", "advice"]).optional(),
  item: id.optional().describe("Only findings that this item causes or is cut off by."),
});

function subjectOf({ plan, proposal }: WorkspaceState, of: "plan" | "proposal"): Plan | WorkspaceRefusal {
  if (of === "plan") return plan;
  if (!proposal) return refuse("INVALID_INPUT", "No proposal is open, so only the plan can be audited.");
  return proposal.stale ? refuse("STATE_CHANGED", "The plan changed after the proposal was made.") : proposal.plan;
}

export const runRouteAudit = defineTool({
  name: "run_route_audit",
  title: "Check the layout",
  description:
    "Checks wheelchair routes, aisles, doors, turning spaces, overlaps and seating rules, and returns the verdict " +
    "with findings, worst first. Each finding gives the items that cause it, what it cuts off, where it is, and the " +
    "measured and required millimetres. Changes nothing.",
  schema: z.strictObject({
    of: z.enum(["plan", "proposal"]).optional().describe("The committed plan (the default), or the plan as proposed."),
    filter: filterSchema.optional(),
    page: pageSchema,
  }),
  effect: "reads",
  async run(workspace, input, signal): Promise<Success | WorkspaceRefusal> {
    const { of = "plan", filter: { rule, level, item } = {}, page = 1 } = input;
    const plan = subjectOf(workspace.state, of);
    if ("code" in plan) return plan;
    const report = await workspace.audit(plan);
    signal?.throwIfAborted();
    // A verdict on what has since changed could pass a plan that fails.
    if (subjectOf(workspace.state, of) !== plan) return runRouteAudit.run(workspace, input, signal);

    const findings = withoutNeeds(report.findings, plan)
      .filter((finding) => (rule ?? finding.rule) === finding.rule && (level ?? finding.level) === finding.level)
      .filter((finding) => item === undefined || finding.items.includes(item) || finding.affects.includes(item))
      .map(abridged);
    const caveats = caveatFields(report);
    const room = { first: 1_190 - JSON.stringify(caveats).length, later: 1_250 };
    const { entries, pages, note } = paged(findings, page, room);
    const hidden = report.findings.length - findings.length;
    return {
      ok: true,
      summary: sentences(
        describeVerdict(of === "plan" ? "The plan" : "The plan as proposed", report),
        page === 1 && caveatNote(report),
        hidden > 0 && `The filter leaves out ${hidden} of ${report.findings.length} findings.`,
        note,
      ),
      revision: workspace.state.revision,
      verdict: report.verdict,
      ...(page === 1 && caveats),
      page,
      pages,
      findings: entries,
    };
  },
});
