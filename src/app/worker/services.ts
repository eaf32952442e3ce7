import type { Services } from "../../workspace/workspace.ts";
import { runJob } from "./job.ts";

export const services: Services = {
  clock: Date.now,
  audit: (plan) => runJob("audit", plan),
  repair: (plan, signal) => runJob("repair", plan, { signal }),
};
