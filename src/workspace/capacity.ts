import { type Capacity, capacityChart } from "../arrange/generate/capacity.ts";
import type { CapacityRequest, Progress } from "../arrange/generate/request.ts";
import type { Plan } from "../plan/plan.ts";
import { tapesOn } from "../receipts/check-part.ts";
import type { TapedWidth } from "../receipts/receipt.ts";
import { tapedFindings } from "../receipts/taped.ts";

/** The capacity chart, in which no style passes if it keeps a place that was taped short. */
export const capacityAsTaped = (
  plan: Plan,
  request: CapacityRequest,
  taped: TapedWidth[],
  tell?: Progress,
): Capacity[] =>
  capacityChart(plan, request, tell).map((row) => {
    const [short] = row.verdict === "pass" ? tapedFindings(tapesOn(row.plan, taped), row.plan) : [];
    if (!short) return row;
    const failing = { ...row, verdict: "fail" } as const;
    return row.status === "none" ? failing : { ...failing, status: "room-fails", notes: [short.message, ...row.notes] };
  });
