import type { Services } from "../../workspace/services.ts";
import { showProgress } from "../repair/progress.ts";
import { runJob } from "./job.ts";
import { solvers } from "./solvers.ts";

export const services: Services = {
  clock: Date.now,
  solvers,
  ask: (name, input, signal) => runJob(name, input, { signal }),
  audit: (plan) => runJob("audit", plan),
  auditRota: (plan) => runJob("auditRota", plan),
  lines: (plan, patch) => runJob("lines", { plan, patch }),
  hash: (value) => runJob("hash", value),
  issueReceipt: (plan, report, context, tapes) => runJob("issueReceipt", { plan, report, context, tapes }),
  repair: (plan, signal, request) =>
    runJob("repair", { plan, request }, { signal, onProgress: showProgress }).finally(() => showProgress(undefined)),
  repairChoices: (plan, request, signal) => runJob("repairChoices", { plan, request }, { signal }),
};
