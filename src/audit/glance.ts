import type { Plan } from "../plan/plan.ts";
import { inspect } from "./inspect.ts";
import type { RuleName } from "./packs/pack.ts";
import type { Finding } from "./report.ts";
import { Survey } from "./survey.ts";

/** The rules that a moving hand breaks most often, none of which has to follow anyone from their seat. */
const QUICK_RULES: RuleName[] = ["route-width", "keep-clear", "turning-space", "overlap"];

/** Some of an audit's findings, exactly as it would give them. It is no verdict: it can fail a plan, and not pass one. */
export interface Glance {
  rules: string[];
  findings: Finding[];
}

export const glance = (plan: Plan): Glance => ({
  rules: QUICK_RULES,
  findings: inspect(new Survey(plan), QUICK_RULES).map(({ finding }) => finding),
});
