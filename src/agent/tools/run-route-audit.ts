import { z } from "zod";
import { id } from "../../plan/fields.ts";
import { describeVerdict } from "../../workspace/words.ts";
import { paged, pageSchema, sentences } from "../budget.ts";
import { caveatFields, caveatNote, tapeNote } from "../caveats.ts";
import { abridged } from "../findings.ts";
import { findingsFor } from "../privacy.ts";
import { about, subjectSchema } from "../subject.ts";
import { defineTool } from "../tool.ts";

const filterSchema = z.strictObject({
  rule: z.string().optional().describe('Only this rule, such as "route-width" or "overlap".'),
  level: z.enum(["fail", "review", "advice"]).optional(),
  item: id.optional().describe("Only findings that this item causes or is cut off by."),
});

export const runRouteAudit = defineTool({
  name: "run_route_audit",
  title: "Check the layout",
  description:
    "Checks wheelchair routes, aisles, doors, turning spaces, overlaps and seating rules, and returns the verdict " +
    "with findings, worst first. Each finding gives the items that cause it, what it cuts off, where it is, and the " +
    "measured and required millimetres. Changes nothing.",
  schema: z.strictObject({
    of: subjectSchema,
    filter: filterSchema.optional(),
    page: pageSchema,
  }),
  names: { item: "items" },
  effect: "reads",
  tellsNeeds: true,
  run: (workspace, { of, filter: { rule, level, item } = {}, page }, signal) =>
    about(workspace, of, signal, async (plan, subject) => {
      const report = await workspace.audit(plan);
      const findings = findingsFor(report.findings, plan, workspace.state)
        .filter((finding) => (rule ?? finding.rule) === finding.rule && (level ?? finding.level) === finding.level)
        .filter((finding) => item === undefined || finding.items.includes(item) || finding.affects.includes(item));
      const hidden = report.findings.length - findings.length;
      const summary = sentences(
        describeVerdict(subject, report),
        tapeNote(report),
        caveatNote(report),
        hidden > 0 && `The filter leaves out ${hidden} of ${report.findings.length} findings.`,
      );
      const head = { ok: true, summary, revision: workspace.state.revision, ...caveatFields(report) } as const;
      return paged(head, "findings", findings.map(abridged), page, { verdict: report.verdict });
    }),
});
