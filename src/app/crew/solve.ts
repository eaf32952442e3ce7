import type { RotaTask } from "../../workspace/rota-offer.ts";
import { solve } from "../review/actions.ts";
import { clearedToStage } from "../review/propose.ts";

const NOTHING_TO_DO: Record<RotaTask["task"], string> = {
  fill: "This week has no open place to fill.",
  mend: "There is no breach to mend.",
  absence: "They have no shift then, so no cover is needed.",
};

const solveTask = (task: RotaTask, replaces?: string): Promise<void> =>
  solve({ by: "rota", options: task }, NOTHING_TO_DO[task.task], replaces);

/** Proposes what the solver finds, having asked first if a proposal is open. */
export async function solveRota(task: RotaTask): Promise<void> {
  const cleared = await clearedToStage(true);
  if (cleared) await solveTask(task, cleared.replaces);
}

/** Adds to the open proposal, and works round what is unticked. */
export const mendTheRest = (): Promise<void> => solveTask({ task: "mend" });
