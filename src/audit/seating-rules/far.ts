import type { SeatingRuleOf } from "../../plan/people.ts";
import { listed } from "../words.ts";
import type { Demand, RuleKind } from "./demand.ts";

/** Each at a table at least `distance` from every one of the items. */
export const far: RuleKind<SeatingRuleOf<"far">> = {
  demands(rule, venue): Iterable<Demand> {
    const tables = new Set(venue.tables.map(({ id }) => id));
    for (const item of rule.items) for (const table of venue.closerThan(item, rule.distance)) tables.delete(table);
    return [{ type: "confine", guests: venue.members(rule.guests), tables }];
  },
  words: ({ guests, items, distance }, venue) => [
    venue.guestNames(venue.members(guests)),
    `sit at least ${venue.length(distance)} from ${listed(venue.itemNames(items)) || "something that has been removed"}`,
  ],
};
