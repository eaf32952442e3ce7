import type { Solver } from "../../workspace/offer.ts";
import { runJob } from "../worker/job.ts";
import type { ListRequest } from "./jobs.ts";

/** For planning an import again. */
export const guestListSolver: Solver = async (plan, options, signal) => ({
  ok: true,
  offer: await runJob("offerGuestList", { plan, request: options as ListRequest }, { signal }),
});
