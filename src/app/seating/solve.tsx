import { create } from "zustand";
import type { Plan } from "../../plan/plan.ts";
import type { Solver } from "../../workspace/offer.ts";
import { type Result, unseatable } from "../../workspace/refusal.ts";
import type { SeatingAnswer, SeatingTask } from "../../workspace/seating.ts";
import { NOTHING_TO_SEAT } from "../../workspace/words.ts";
import { usePresence } from "../activity/presence.ts";
import { searching, useSearch } from "../review/actions.ts";
import { propose } from "../review/propose.ts";
import { notify, warn, workspace } from "../store.ts";
import { showPrompt } from "../ui/prompt.ts";
import { runJob } from "../worker/job.ts";
import { ImpasseDialog } from "./ImpasseDialog.tsx";

/** While the search that the person is waiting on is for a seating, the share of its allowance that it has used. */
export const useSeatingProgress = create<{ share?: number }>(() => ({}));

// A seating found for a plan that has since changed could not be proposed.
workspace.subscribe(({ revision }, before) => {
  if (useSeatingProgress.getState().share === undefined || revision === before.revision) return;
  useSearch.getState().search?.abort();
  warn("The plan changed, so the search for a seating was stopped.");
});

async function search(plan: Plan, task: SeatingTask, signal: AbortSignal): Promise<Result<SeatingAnswer>> {
  const onProgress = (share: number | undefined): void => useSeatingProgress.setState({ share });
  onProgress(0);
  try {
    return { ok: true, ...(await runJob("seat", { plan, task }, { signal, onProgress })) };
  } finally {
    onProgress(undefined);
  }
}

/** Shows what the solver found for a revision: a proposal, why there is none, or that none is needed. */
export async function present({ offer, impasse }: SeatingAnswer, task: SeatingTask, revision: number): Promise<void> {
  if (offer) await propose(offer, revision);
  else if (impasse) showPrompt(<ImpasseDialog impasse={impasse} revision={revision} retry={() => seat(task)} />);
  else notify(NOTHING_TO_SEAT[task]);
}

export async function seat(task: SeatingTask): Promise<void> {
  const { plan, revision } = workspace.state;
  const answer = await searching((signal) => search(plan, task, signal));
  if (answer) await present(answer, task, revision);
}

/** For planning a seating again, or on top of an open proposal. */
export const seatingSolver: Solver = async (plan, options, signal, tentative) => {
  const task = options as SeatingTask;
  const revision = plan === workspace.state.plan ? workspace.state.revision : undefined;
  const { offer, impasse } = await runJob("seat", { plan, task }, { signal });
  if (!impasse) return { ok: true, offer };
  // An agent is told the causes itself, and a dialog would stand in the person's way.
  if (!tentative && !usePresence.getState().presence?.busy)
    showPrompt(<ImpasseDialog impasse={impasse} revision={revision} retry={() => seat(task)} />);
  return unseatable(impasse);
};
