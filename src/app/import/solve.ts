import type { Solver } from "../../workspace/offer.ts";
import { runJob } from "../worker/job.ts";
import type { CrewRequest } from "./crew-jobs.ts";
import type { ListRequest } from "./guest-jobs.ts";

/** For planning an import again. */
export const guestListSolver: Solver = async (plan, options, signal) => ({
  ok: true,
  offer: await runJob("offerGuestList", { plan, request: options as ListRequest }, { signal }),
});

export const crewListSolver: Solver = async (plan, list, signal) => ({
  ok: true,
  offer: await runJob("offerCrewList", { plan, list: list as CrewRequest }, { signal }),
});
