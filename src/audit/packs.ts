import type { Limits } from "../plan/limits.ts";
import type { Plan } from "../plan/plan.ts";

export const ESSENTIAL_LIMITS: Limits = {
  "aisle-width": 450,
  "chair-depth": 500,
  "door-apron": 1500,
  "door-width": 815,
  "route-width": 915,
  "turning-space": 1525,
};

/** The figures that a plan is held to: its own where it sets them, else its pack's. */
export const limitsOf = (plan: Plan): Limits => ({ ...ESSENTIAL_LIMITS, ...plan.limits });
