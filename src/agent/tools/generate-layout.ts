import { z } from "zod";
import {
  type CapacityRequest,
  capacityRequestSchema,
  layoutRequestSchema,
  moreSeatsRequestSchema,
} from "../../arrange/generate/request.ts";
import { refuse } from "../../workspace/refusal.ts";
import { baseRevision, stageSolution, startOver } from "../staging.ts";
import { about } from "../subject.ts";
import { type AgentWorkspace, defineTool, type Refused, type Success } from "../tool.ts";

const chart = (workspace: AgentWorkspace, request: CapacityRequest, signal?: AbortSignal): Promise<Success | Refused> =>
  about(workspace, "plan", signal, async (plan) => {
    const found = await workspace.ask("capacity", { plan, request, taped: workspace.state.signing.taped }, signal);
    const told = found.map(({ style, people, verdict }) => `${style} ${people}${verdict === "pass" ? "" : "*"}`);
    const caveat = found.some(({ verdict }) => verdict !== "pass")
      ? " With those marked *, the plan does not pass."
      : "";
    return {
      ok: true,
      summary: `The most people found to fit, by style: ${told.join(", ")}.${caveat} Nothing was staged.`,
      revision: workspace.state.revision,
      proposalHash: null,
      capacity: found.map(({ style, people, verdict }) => ({ style, people, verdict })),
    };
  });

export const generateLayout = defineTool({
  name: "generate_layout",
  title: "Lay out the room",
  description:
    "Finds places for furniture, so that you need no coordinates. Give one of: `layout`, to propose a whole room in " +
    "a style; `addSeats`, to propose more tables or chairs in a finished plan; `capacity`, to hear how many fit in " +
    "each style. What is locked stays. It adds to any open proposal, and only a person can approve.",
  schema: z.strictObject({
    baseRevision,
    layout: layoutRequestSchema.optional(),
    addSeats: moreSeatsRequestSchema.optional(),
    capacity: capacityRequestSchema.optional(),
    startOver,
  }),
  names: { zone: "items", facing: "items" },
  effect: "records",
  async run(workspace, { layout, addSeats, capacity, ...input }, signal) {
    if ([layout, addSeats, capacity].filter(Boolean).length !== 1) {
      return refuse("INVALID_INPUT", "Give exactly one of `layout`, `addSeats` and `capacity`.");
    }
    if (capacity) return chart(workspace, capacity, signal);
    const solved = { by: layout ? "layout" : "more-seats", options: layout ?? addSeats };
    return stageSolution(workspace, input, solved, "The room is laid out like that already.", signal);
  },
});
