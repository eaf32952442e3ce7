import type { SeatingRuleOf } from "../../plan/people.ts";
import { counted } from "../words.ts";
import type { Demand, RuleKind } from "./demand.ts";

/** At most `max` guests at a table share one value of a tag. */
export const spread: RuleKind<SeatingRuleOf<"spread">> = {
  *demands({ by, max }, venue): Iterable<Demand> {
    for (const guests of venue.sharing(by).values()) yield { type: "limit", guests, most: max };
  },
  words: ({ by, max }) => ["A table", `have at most ${counted(max, "guest")} with the same ${by}`],
};
