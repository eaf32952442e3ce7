import type { SeatingRuleOf } from "../../plan/people.ts";
import type { RuleKind, Words } from "./demand.ts";
import type { Venue } from "./venue.ts";

/** Someone in both groups counts in the first alone, as nobody can sit away from themselves. */
function sidesOf({ group, from }: SeatingRuleOf<"away">, venue: Venue): { guests: string[]; others: string[] } {
  const guests = venue.members(group);
  const first = new Set(guests);
  return { guests, others: venue.members(from).filter((id) => !first.has(id)) };
}

/** Nobody of one group at a table with anybody of another, nor, with a `distance`, at a table closer than that. */
export const away: RuleKind<SeatingRuleOf<"away">> = {
  demands: (rule, venue) => [{ type: "divide", ...sidesOf(rule, venue), distance: rule.distance }],
  words(rule, venue): Words {
    const { guests, others } = sidesOf(rule, venue);
    const how = rule.distance ? `at least ${venue.length(rule.distance)}` : "away";
    return [venue.guestNames(guests), `sit ${how} from ${venue.guestNames(others) || "a group with nobody in it"}`];
  },
};
