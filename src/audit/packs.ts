import { tenth } from "../geometry/point.ts";
import { seatCountOf } from "../plan/item.ts";
import { LIMIT_NAMES, LIMITS, type Limits } from "../plan/limits.ts";
import type { Plan } from "../plan/plan.ts";
import { de } from "./packs/de.ts";
import { essentials } from "./packs/essentials.ts";
import type { Pack } from "./packs/pack.ts";
import { uk } from "./packs/uk.ts";
import { us } from "./packs/us.ts";

export const PACKS: Record<Plan["pack"], Pack> = { essentials, us, uk, de };

export function seatCounts({ items }: Plan): { atTables: number; inRows: number } {
  const counts = { atTables: 0, inRows: 0 };
  for (const item of items) counts[item.type === "table" ? "atTables" : "inRows"] += seatCountOf(item);
  return counts;
}

/** The pack's own figures for this plan's venue. */
export function packLimitsOf(plan: Plan): Limits {
  const limits = PACKS[plan.pack].limits(plan.venue ?? {}, seatCounts(plan));
  return Object.fromEntries(Object.entries(limits).map(([name, length]) => [name, tenth(length)])) as Limits;
}

/** The figures that a plan is held to: its own where it sets them, else its pack's. */
export const limitsOf = (plan: Plan): Limits => ({ ...packLimitsOf(plan), ...plan.limits });

/** The pack's figure for each limit that the plan makes easier to meet. */
export function looserLimits(plan: Plan): Partial<Limits> {
  const usual = packLimitsOf(plan);
  const looser = LIMIT_NAMES.filter((name) => {
    const easing = Math.round(plan.limits?.[name] ?? Number.NaN) - Math.round(usual[name] ?? Number.NaN);
    return LIMITS[name].bound === "least" ? easing < 0 : easing > 0;
  });
  return Object.fromEntries(looser.map((name) => [name, usual[name]]));
}
