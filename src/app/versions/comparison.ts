import { create } from "zustand";
import { diff, type Patch } from "../../plan/patch.ts";
import type { Version } from "../storage/database.ts";
import { whenPlanOpens, workspace } from "../store.ts";

/** A version that is drawn over the plan as ghosts. */
export interface Comparison extends Version {
  /** From the plan as it now stands to the version. */
  patch: Patch;
}

export const useComparison = create<{ comparison?: Comparison }>(() => ({}));

export function compareWith(version: Version | undefined): void {
  useComparison.setState({ comparison: version && { ...version, patch: diff(workspace.state.plan, version.plan) } });
}

workspace.subscribe(({ plan }, before) => {
  const { comparison } = useComparison.getState();
  if (comparison && plan !== before.plan) compareWith(comparison);
});

// The version may be another plan's, or hold the people of an event that has just been closed.
whenPlanOpens(() => compareWith(undefined));
