import { z } from "zod";
import { describeVerdict } from "../../workspace/words.ts";
import { sentences } from "../budget.ts";
import { caveatFields, caveatNote, tapeNote } from "../caveats.ts";
import { defineTool } from "../tool.ts";

export const applyLayoutPatch = defineTool({
  name: "apply_layout_patch",
  title: "Apply the approved proposal",
  description:
    "Commits the open proposal once a person has approved it on screen, runs every check again and issues a receipt. " +
    "It applies whole and only once. It is refused, with nothing moved, if the proposal is not approved or the plan " +
    "has changed since it was staged.",
  schema: z.strictObject({
    proposalHash: z.string().describe("From stage_layout_patch or get_layout_state."),
  }),
  effect: "commits",
  async run(workspace, { proposalHash }, signal) {
    const applied = await workspace.apply(proposalHash, signal);
    if (!applied.ok) return applied;
    const { body, hash } = applied.receipt;
    const rota = applied.plan.shifts?.length
      ? await workspace.auditRota(applied.plan).catch(() => undefined)
      : undefined;
    const summary = sentences(
      "Applied the proposal and issued a receipt.",
      describeVerdict(applied.plan.shifts?.length ? "The room" : "The plan", body),
      tapeNote(body),
      caveatNote(body),
      rota && describeVerdict("The rota", rota),
    );
    return {
      ok: true,
      summary,
      revision: applied.revision,
      verdict: body.verdict,
      ...(rota && { rotaVerdict: rota.verdict }),
      ...caveatFields(body),
      receiptHash: hash,
    };
  },
});
