import type { SeatingRuleOf } from "../../plan/people.ts";
import type { RuleKind } from "./demand.ts";

/** All at one table. */
export const together: RuleKind<SeatingRuleOf<"together">> = {
  demands: (rule, venue) => [{ type: "gather", guests: venue.members(rule.guests), most: 1 }],
  words: (rule, venue) => [venue.guestNames(venue.members(rule.guests)), "sit together"],
};
