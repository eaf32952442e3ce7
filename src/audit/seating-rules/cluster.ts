import type { SeatingRuleOf } from "../../plan/people.ts";
import { counted } from "../words.ts";
import type { Demand, RuleKind } from "./demand.ts";

/** Those who share one value of a tag use at most `maxTables` tables: by default, the fewest of the largest size that hold them. */
export const cluster: RuleKind<SeatingRuleOf<"cluster">> = {
  *demands({ by, maxTables }, venue): Iterable<Demand> {
    for (const guests of venue.sharing(by).values())
      yield { type: "gather", guests, most: maxTables ?? Math.ceil(guests.length / venue.mostSeats) };
  },
  words: ({ by, maxTables }) => [
    `Guests with the same ${by}`,
    `sit at ${maxTables ? `no more than ${counted(maxTables, "table")}` : "as few tables as will hold them"}`,
  ],
};
