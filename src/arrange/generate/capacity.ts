import { checked } from "../../plan/input-error.ts";
import type { Plan } from "../../plan/plan.ts";
import { generateLayout } from "./generate.ts";
import type { Layout } from "./layout.ts";
import { type CapacityRequest, capacityRequestSchema, type Progress, STYLE_NAMES, type StyleName } from "./request.ts";

export type Capacity = Layout & { style: StyleName };

/** The fullest layout found of each style. */
export function capacityChart(plan: Plan, input: CapacityRequest = {}, progress?: Progress): Capacity[] {
  const request = checked(capacityRequestSchema, input, "The request");
  return STYLE_NAMES.map((style, i) => ({
    style,
    ...generateLayout(plan, { ...request, style }, (share) => progress?.((i + share) / STYLE_NAMES.length)),
  }));
}
