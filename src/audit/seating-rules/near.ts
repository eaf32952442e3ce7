import type { SeatingRuleOf } from "../../plan/people.ts";
import type { Demand, RuleKind } from "./demand.ts";

/** Each at a table within `distance` of any one of the items. */
export const near: RuleKind<SeatingRuleOf<"near">> = {
  demands(rule, venue): Iterable<Demand> {
    // A table at exactly the distance, to the millimetre, is within it.
    const tables = new Set(rule.items.flatMap((id) => venue.closerThan(id, rule.distance + 1)));
    return [{ type: "confine", guests: venue.members(rule.guests), tables }];
  },
  words: ({ guests, items, distance }, venue) => [
    venue.guestNames(venue.members(guests)),
    `sit within ${venue.length(distance)} of ${venue.itemNames(items).join(" or ") || "something that has been removed"}`,
  ],
};
