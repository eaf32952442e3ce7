import type { Repair, RepairRequest } from "../arrange/repair.ts";
import type { Report } from "../audit/report.ts";
import { capitalised } from "../audit/words.ts";
import { indexById, type Plan } from "../plan/plan.ts";
import type { Offer } from "./offer.ts";
import { placements } from "./proposal.ts";
import { type Result, refuse } from "./refusal.ts";
import { describeObstacles } from "./words.ts";

/** A stored request, less what has gone from the plan since. Undefined if that leaves nothing to do. */
export function stillAsked(plan: Plan, report: Report, request: RepairRequest = {}): RepairRequest | undefined {
  const isGone = request.finding !== undefined && !report.findings.some(({ id }) => id === request.finding);
  const items = indexById(plan.items);
  return isGone ? undefined : { ...request, within: request.within?.filter((id) => items.has(id)) };
}

export function offerOfRepair(plan: Plan, repair: Repair): Result<{ offer?: Offer }> {
  const { status, blockedBy, remedies, moves } = repair;
  if (status === "clean") return { ok: true };
  if (status === "stuck") {
    const message = `No way was found to fix this by moving unlocked furniture. ${describeObstacles(plan, repair)}`;
    return { ...refuse("NO_REPAIR", message.trim()), blockedBy, remedies };
  }
  const offer: Offer = {
    title: "Suggested fix",
    commands: placements(plan, repair.plan),
    reasons: { items: Object.fromEntries(moves.map(({ id, reason }) => [id, `${capitalised(reason)}.`])) },
    ...(status === "partial" && {
      summary: "Not everything could be fixed. What would help is below.",
      blockedBy,
      remedies,
    }),
  };
  return { ok: true, offer };
}
