import { z } from "zod";
import { counted } from "../../audit/words.ts";
import { activitySince, changesPlan } from "../../workspace/activity.ts";
import { paged, pageSchema, sentences } from "../budget.ts";
import { describeProposal } from "../news.ts";
import { defineTool } from "../tool.ts";

export const getActivity = defineTool({
  name: "get_activity",
  title: "Read what has happened",
  description:
    "Lists what the person and agents have done since a revision, newest first: edits, undo, proposals, approvals, " +
    "and dismissals with their reasons. Use it to catch up, or to see whether your proposal is approved.",
  schema: z.strictObject({
    since: z.int().optional().describe("The revision that you last read. Left out: all that is on record."),
    page: pageSchema,
  }),
  effect: "reads",
  async run({ state }, { since = 0, page }) {
    const { activity, revision, openedAt } = state;
    // Calls are left out: each page that was read would shift the next.
    const entries = activitySince(activity, since).filter(({ kind }) => kind !== "call");
    const { length } = entries.filter(changesPlan);
    const summary = sentences(
      length === 0
        ? "No change to the plan is on record since then."
        : `The plan has had ${counted(length, "change")}.`,
      since > 0 && since < openedAt && "The page was reloaded, or a plan was opened.",
      activity.length > 0 && activity[0].id > 1 && activity[0].revision >= since && "Older entries are no longer kept.",
      describeProposal(state),
    );
    const told = entries.reverse().map(({ revision, by, kind, text }) => ({ revision, by, kind, text }));
    return paged({ ok: true, summary, revision }, "entries", told, page);
  },
});
