import type { Solver } from "../../workspace/offer.ts";
import type { RotaTask } from "../../workspace/rota-offer.ts";
import { showRotaProgress } from "../crew/progress.ts";
import { runJob } from "./job.ts";

/** What "Plan again" runs for an offer's `solved.by`. Load each with `import()`, to keep it off the first screen. */
export const solvers: Record<string, Solver> = {
  layout: async (...call) => (await import("../generate/solve.ts")).layoutSolver(...call),
  "more-seats": async (...call) => (await import("../generate/solve.ts")).moreSeatsSolver(...call),
  "guest-list": async (...call) => (await import("../import/solve.ts")).guestListSolver(...call),
  "crew-list": async (...call) => (await import("../import/solve.ts")).crewListSolver(...call),
  rota: (plan, task, signal) =>
    runJob("rota", { plan, task: task as RotaTask }, { signal, onProgress: showRotaProgress }).finally(
      showRotaProgress,
    ),
  seating: async (...call) => (await import("../seating/solve.tsx")).seatingSolver(...call),
};
