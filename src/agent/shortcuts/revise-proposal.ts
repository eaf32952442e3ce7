import { z } from "zod";
import { counted } from "../../audit/words.ts";
import { InputError, quoted } from "../../plan/input-error.ts";
import { keyOf } from "../../workspace/changes.ts";
import { baseRevision, describeStaged } from "../staging.ts";
import { defineTool } from "../tool.ts";

export const reviseProposal = defineTool({
  name: "revise_proposal",
  title: "Revise the proposal",
  description:
    "Takes changes of yours back out of the open proposal, with those that depend on them, or withdraws it whole. " +
    "To add to it or alter a change, stage again. Any revision voids an approval.",
  schema: z.strictObject({
    baseRevision,
    items: z.array(z.string()).optional().describe("Drop the changes to these items, by name or id."),
    guests: z.array(z.string()).optional().describe("Drop the changes to these guests, by name or id."),
    lines: z.array(z.string()).optional().describe('Drop these lines, from get_layout_state with list "changes".'),
    withdraw: z.boolean().optional().describe("Drop everything."),
  }),
  names: { items: "items", guests: "guests" },
  effect: "records",
  offered: { while: "a proposal is open", when: ({ state }) => state.proposal?.stale === false },
  async run(workspace, { baseRevision, items = [], guests = [], lines = [], withdraw }, signal) {
    const open = workspace.state.proposal?.lines ?? [];
    const lineCovering = new Map(open.flatMap(({ id, covers }) => covers.map((key) => [key, id])));
    const keys = [
      ...lines,
      ...items.map((id) => keyOf({ of: "items", id })),
      ...guests.map((id) => keyOf({ of: "guests", id })),
    ];
    const ids = (withdraw ? open.map(({ id }) => id) : keys).map((key) => {
      const line = lineCovering.get(key);
      if (!line) throw new InputError(`The proposal has no line ${quoted(key)}.`);
      return line;
    });
    if (ids.length === 0) throw new InputError("Say what to drop, or give `withdraw`.");
    const revised = await workspace.retract(baseRevision, ids, signal);
    if (!revised.ok) return revised;
    const { proposal } = revised;
    if (!proposal) return { ok: true, summary: "Withdrew the proposal.", revision: baseRevision, proposalHash: null };
    return describeStaged(workspace, proposal, `The proposal now has ${counted(proposal.lines.length, "change")}.`);
  },
});
