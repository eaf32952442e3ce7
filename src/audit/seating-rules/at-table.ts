import type { SeatingRuleOf } from "../../plan/people.ts";
import { counted } from "../words.ts";
import type { RuleKind, Words } from "./demand.ts";

/** Each at one of these tables. */
export const atTable: RuleKind<SeatingRuleOf<"at-table">> = {
  demands: (rule, venue) => [{ type: "confine", guests: venue.members(rule.guests), tables: new Set(rule.tables) }],
  words(rule, venue): Words {
    const names = venue.itemNames(rule.tables);
    const choice = names.length > 4 ? `one of ${counted(names.length, "chosen table")}` : names.join(" or ");
    return [venue.guestNames(venue.members(rule.guests)), `sit at ${choice || "a table that has been removed"}`];
  },
};
