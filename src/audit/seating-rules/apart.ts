import type { SeatingRuleOf } from "../../plan/people.ts";
import type { Demand, RuleKind } from "./demand.ts";

/** No two at one table, nor, with a `distance`, at tables closer than that. */
export const apart: RuleKind<SeatingRuleOf<"apart">> = {
  *demands({ distance, ...rule }, venue): Iterable<Demand> {
    const guests = venue.members(rule.guests);
    if (distance === undefined) yield { type: "limit", guests, most: 1 };
    else
      for (let i = 1; i < guests.length; i++)
        yield { type: "divide", guests: [guests[i]], others: guests.slice(0, i), distance };
  },
  words: ({ guests, distance }, venue) => [
    venue.guestNames(venue.members(guests)),
    distance ? `sit at tables at least ${venue.length(distance)} apart` : "sit apart",
  ],
};
