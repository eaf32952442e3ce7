import type { Patch } from "../plan/patch.ts";

/** One undo step. */
export interface Step {
  /** What was done, such as "Move Table 4". */
  label: string;
  patch: Patch;
}

/** Both lists end with the step nearest the present. */
export interface History {
  past: Step[];
  future: Step[];
}

export const NO_HISTORY: History = { past: [], future: [] };

/** History is stored with its plan, so it is bounded by changed records as well as by steps. */
export const MAX_STEPS = 200;
const MAX_CHANGES = 50_000;

/** The newest step is always kept, however large. */
export function withStep({ past }: History, step: Step): History {
  const steps = [...past, step].slice(-MAX_STEPS);
  let changes = steps.reduce((sum, { patch }) => sum + patch.length, 0);
  let first = 0;
  while (changes > MAX_CHANGES && first < steps.length - 1) changes -= steps[first++].patch.length;
  return { past: steps.slice(first), future: [] };
}
