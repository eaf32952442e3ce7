import type { Services } from "../../workspace/workspace.ts";
import { runJob } from "./job.ts";
import { solvers } from "./solvers.ts";

export const services: Services = {
  clock: Date.now,
  solvers,
  audit: (plan) => runJob("audit", plan),
  repair: (plan, signal) => runJob("repair", plan, { signal }),
};
