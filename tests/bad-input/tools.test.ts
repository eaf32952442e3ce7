import { expect, test } from "vitest";
import { loadPlan } from "../../src/index.ts";
import { PLANS, REQUESTS, REVISION } from "../agent/requests.ts";
import { agentOn } from "../support/agent.ts";
import { capped, mutatedJson, randomFor, runs } from "./mutate.ts";

test.each(REQUESTS)("mutated calls for “$ask” are answered, and stage all or nothing", async ({ plan, steps }) => {
  const { workspace, call } = agentOn(PLANS[plan]);
  for (const [name, written] of steps.filter(Array.isArray)) {
    const { baseRevision, ...rest } = written;
    for (const run of runs(Object.keys(rest).length > 0 ? 6 : 0)) {
      const before = workspace.state;
      const input = {
        ...(baseRevision === REVISION && { baseRevision: before.revision }),
        ...mutatedJson(rest, randomFor(run)),
      };
      const result = await capped(() => call(name, input));
      const { plan: after, proposal } = workspace.state;
      expect(result.code, JSON.stringify(input)).not.toBe("FAILED");
      expect(after).toBe(before.plan);
      if (!result.ok) expect(proposal).toBe(before.proposal);
      else if (proposal) expect(loadPlan(proposal.plan)).toEqual(proposal.plan);
    }
  }
});
