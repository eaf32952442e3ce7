import type { Command } from "../../../commands/dispatch.ts";
import { freshIds } from "../../../plan/fresh.ts";
import type { SeatingRuleOf } from "../../../plan/people.ts";
import type { Plan } from "../../../plan/plan.ts";

/** A party is only a label. This has a new member join the rule that seats it together, or makes that rule. */
export function joiningParty(plan: Plan, party: string, id: string): Command[] {
  const members = new Set(plan.guests?.filter((guest) => guest.party === party).map((guest) => guest.id));
  if (members.size === 0) return [];
  const rule = plan.rules?.find(
    (each): each is SeatingRuleOf<"together"> =>
      each.type === "together" && each.guests.every((guest) => members.has(guest)),
  );
  return rule
    ? [{ type: "update-rules", rules: [{ ...rule, guests: [...rule.guests, id] }] }]
    : [{ type: "add-rules", rules: [{ id: freshIds(plan)("rule"), type: "together", guests: [...members, id] }] }];
}
