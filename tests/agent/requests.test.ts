import { expect, test } from "vitest";
import { agentOn } from "../support/agent.ts";
import { requestsPage, toolsPage } from "./pages.ts";
import { FINDING, HASH, PLANS, REQUESTS, REVISION } from "./requests.ts";

test.each(REQUESTS)("$ask", async ({ plan, steps, check }) => {
  const agent = agentOn(PLANS[plan]);
  const results = [];
  // The agent knows only what it has been told.
  const known = {};
  for (const step of steps) {
    if (!Array.isArray(step)) {
      await step.act(agent.workspace);
      continue;
    }
    const input = JSON.parse(JSON.stringify(step[1]), (_, value) => known[value] ?? value);
    const result = await agent.call(step[0], input);
    known[REVISION] = result.revision;
    known[HASH] = result.proposalHash ?? result.proposal?.hash ?? known[HASH];
    known[FINDING] ??= result.findings?.[0]?.id;
    results.push(result);
  }
  expect(results.length).toBeLessThanOrEqual(6);
  check(results, agent.workspace.state.plan, agent);
});

test("docs/tools.md is the tool table", () => expect(toolsPage()).toMatchFileSnapshot("../../docs/tools.md"));

test("docs/agent-requests.md has the requests that are replayed here", () =>
  expect(requestsPage()).toMatchFileSnapshot("../../docs/agent-requests.md"));
