// Times one feature through the library or the tools, in a process of its own, and prints the milliseconds.
// Given no feature, it shows what memory the process needs for itself.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { callTool } from "../../../src/agent/calls.ts";
import { solvers } from "../../support/solvers.ts";
import { workspaceOn } from "../../support/workspace.ts";
import { median } from "../measure.ts";
import { FEATURES } from "./features.ts";

/** Runs go on until they have taken this many milliseconds, and the first is left out if there are others. */
const BUDGET = 400;
const MOST_RUNS = 6;
/** A first run that is quicker than this is largely warming up, and is always followed by another. */
const WARMING = 1000;

const [name, way, guests] = process.argv.slice(2);
const feature = FEATURES[name];

function agentOn(plan) {
  const workspace = workspaceOn(plan, { solvers });
  async function call(tool, input = {}) {
    const result = await callTool(workspace, tool, input);
    assert(result.ok, result.summary);
    return result;
  }
  const propose = (tool, input) => call(tool, { baseRevision: workspace.state.revision, ...input });
  return { workspace, call, propose };
}

const times: number[] = [];
const wantsMore = (): boolean =>
  times.length === 1 ? times[0] < WARMING : times.length < MOST_RUNS && times.reduce((sum, ms) => sum + ms, 0) < BUDGET;
while (feature && wantsMore()) {
  // Read afresh, or a run would find what the one before had worked out.
  const plan = JSON.parse(readFileSync(feature.on ?? "plan.json", "utf8"));
  const work = await feature[way](way === "tools" ? agentOn(plan) : plan, Number(guests));
  const [start, used] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(used);
  times.push(Math.min(performance.now() - start, (user + system) / 1000));
}
console.log(String(median(times.length > 1 ? times.slice(1) : times)));
