import { loadPlan } from "../../plan/parse.ts";
import type { Snapshot } from "../../workspace/workspace.ts";

/** Throws an `InputError` if what was stored cannot be opened. */
export function loadSnapshot(stored: unknown): Snapshot {
  const snapshot = Object(stored);
  return { ...snapshot, plan: loadPlan(snapshot.plan) };
}
