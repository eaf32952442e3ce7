import type { RotaTask } from "../../workspace/rota-offer.ts";
import { searching } from "../review/actions.ts";
import { clearedToStage } from "../review/propose.ts";
import { notify, workspace } from "../store.ts";

const NOTHING_TO_DO: Record<RotaTask["task"], string> = {
  fill: "There is no open place to fill.",
  mend: "There is no breach to mend.",
  absence: "They have no shift then, so no cover is needed.",
};

async function solve(task: RotaTask, replaces?: string): Promise<void> {
  const search = { askedBy: "person", solved: { by: "rota", options: task }, replaces } as const;
  const staged = await searching((signal) => workspace.solve(workspace.state.revision, search, signal));
  if (staged && !staged.added) notify(NOTHING_TO_DO[task.task]);
}

/** Proposes what the solver finds, having asked first if a proposal is open. */
export async function solveRota(task: RotaTask): Promise<void> {
  const cleared = await clearedToStage(true);
  if (cleared) await solve(task, cleared.replaces);
}

/** Adds to the open proposal, and works round what is unticked. */
export const mendTheRest = (): Promise<void> => solve({ task: "mend" });
