import { carriers } from "../plan/carry.ts";
import type { Item } from "../plan/item.ts";
import type { Plan } from "../plan/plan.ts";
import { findItems } from "./command.ts";

/** Some items with the stations and doors that they carry, in the plan's order. */
export function withCarried(plan: Plan, ids: string[]): Item[] {
  const chosen = new Set(findItems(plan, ids).map((item) => item.id));
  const carrier = carriers(plan);
  return plan.items.filter((item) => chosen.has(item.id) || chosen.has(carrier.get(item.id) ?? ""));
}

/** Some items, less those that another of them carries and that will follow it anyway. */
export function withoutCarried(plan: Plan, ids: string[]): Item[] {
  const [chosen, carrier] = [new Set(ids), carriers(plan)];
  return findItems(plan, ids).filter((item) => !chosen.has(carrier.get(item.id) ?? ""));
}
