import type { SeatingRuleOf } from "../../plan/people.ts";
import type { RuleKind } from "./demand.ts";

/** Two guests side by side. */
export const nextTo: RuleKind<SeatingRuleOf<"next-to">> = {
  demands: (rule, venue) => [{ type: "adjoin", guests: venue.members(rule.guests) }],
  words: (rule, venue) => [venue.guestNames(venue.members(rule.guests)), "sit next to each other"],
};
