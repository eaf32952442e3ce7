import { type AppState, useApp } from "../store.ts";
import { type Chart, chartOf } from "./chart.ts";
import { type Conflicts, conflictsIn } from "./conflicts.ts";

export const currentChart = (): Chart => chartOf(useApp.getState().plan);

export const useChart = (): Chart => useApp(({ plan }) => chartOf(plan));

/** From the latest audit, so that a conflict does not blink off while the next one runs. */
export const latestConflicts = ({ audit, plan }: AppState): Conflicts => conflictsIn(audit?.report, chartOf(plan));
