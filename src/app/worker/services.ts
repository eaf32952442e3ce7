import type { Services } from "../../workspace/workspace.ts";
import { runJob } from "./job.ts";
import { solvers } from "./solvers.ts";

export const services: Services = {
  clock: Date.now,
  solvers,
  audit: (plan) => runJob("audit", plan),
  lines: (plan, patch) => runJob("lines", { plan, patch }),
  repair: (plan, signal) => runJob("repair", plan, { signal }),
};
