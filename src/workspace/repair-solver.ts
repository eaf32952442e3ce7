import type { Repair } from "../arrange/repair.ts";
import type { Report } from "../audit/report.ts";
import type { Plan } from "../plan/plan.ts";
import type { Offer } from "./offer.ts";
import { placements } from "./proposal.ts";
import { type Result, refuse } from "./refusal.ts";
import { describeLocks } from "./words.ts";

/** A repair as an offer. The reason for a move is the worst failure that its item causes, by the plan's `report`. */
export function offerOfRepair(plan: Plan, report: Report, repair: Repair): Result<{ offer?: Offer }> {
  if (repair.status === "clean") return { ok: true };
  const { blockedBy } = repair;
  const commands = placements(plan, repair.plan);
  if (commands.length === 0) {
    const message = `No way was found to fix this by moving unlocked furniture. ${describeLocks(plan, blockedBy)}`;
    return { ...refuse("NO_REPAIR", message.trim()), blockedBy };
  }
  const failures = report.findings.filter(({ level, rule }) => level === "fail" && rule !== "seating").toReversed();
  const items = Object.fromEntries(failures.flatMap(({ items, message }) => items.map((id) => [id, message])));
  const reason = "It makes room for the other moves.";
  return { ok: true, offer: { title: "Suggested fix", commands, reasons: { items }, reason, blockedBy } };
}
