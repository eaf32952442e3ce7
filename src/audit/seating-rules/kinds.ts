import type { SeatingRule, SeatingRuleOf } from "../../plan/people.ts";
import { byId } from "../../plan/plan.ts";
import type { Breach } from "../breaches.ts";
import { apart } from "./apart.ts";
import { atTable } from "./at-table.ts";
import { away } from "./away.ts";
import { cluster } from "./cluster.ts";
import { type Demand, guestsIn, type RuleKind } from "./demand.ts";
import { far } from "./far.ts";
import { near } from "./near.ts";
import { nextTo } from "./next-to.ts";
import { spread } from "./spread.ts";
import { together } from "./together.ts";
import type { Venue } from "./venue.ts";

const KINDS: { [T in SeatingRule["type"]]: RuleKind<SeatingRuleOf<T>> } = {
  together,
  apart,
  "at-table": atTable,
  spread,
  cluster,
  away,
  "next-to": nextTo,
  near,
  far,
};

const kindOf = (rule: SeatingRule): RuleKind<SeatingRule> => KINDS[rule.type];

/** A short rule can concern every guest or table, so the rules' reach is limited as well as their number. */
const MOST_MENTIONS = 5_000_000;

export class TooManyDemands extends RangeError {}

export interface RuleDemand {
  rule: SeatingRule;
  demand: Demand;
}

/** What the plan's rules ask, in order of rule id. */
export function* demandsOf(venue: Venue): Generator<RuleDemand> {
  let mentions = 0;
  for (const rule of (venue.plan.rules ?? []).toSorted(byId)) {
    for (const demand of kindOf(rule).demands(rule, venue)) {
      mentions += guestsIn(demand).length + (demand.type === "confine" ? demand.tables.size : 0);
      if (mentions > MOST_MENTIONS) {
        throw new TooManyDemands(
          `the rules concern guests and tables over ${MOST_MENTIONS / 1e6} million times in all`,
        );
      }
      yield { rule, demand };
    }
  }
}

/** A rule as a sentence without its full stop: "Rose and Tom must sit together". */
export function ruleInWords(rule: SeatingRule, venue: Venue): string {
  const [who, what] = kindOf(rule).words(rule, venue);
  return `${who || "A group with nobody in it"} ${rule.weight ? "should" : "must"} ${what}`;
}

/** A broken rule as a sentence: "Rose and Tom must sit apart, but share Table 3." */
export function breachInWords(rule: SeatingRule, { guests, fact }: Breach, venue: Venue): string {
  const names = venue.guestNames(guests.map(({ id }) => id));
  const [who] = kindOf(rule).words(rule, venue);
  const instead = who === names && fact().startsWith(names) ? fact().slice(names.length + 1) : fact();
  return `${ruleInWords(rule, venue)}, but ${instead}.`;
}
