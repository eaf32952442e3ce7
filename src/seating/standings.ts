import { Seating } from "../audit/breaches.ts";
import { guestsIn } from "../audit/seating-rules/demand.ts";
import { demandsOf, ruleInWords } from "../audit/seating-rules/kinds.ts";
import { Venue } from "../audit/seating-rules/venue.ts";
import { capitalised } from "../audit/words.ts";
import type { SeatingRule } from "../plan/people.ts";
import type { Plan } from "../plan/plan.ts";

export interface Standing {
  rule: SeatingRule;
  sentence: string;
  /** `open` while it is unbroken, but someone whom it concerns has yet to be seated. */
  state: "broken" | "open" | "met";
  /** With `broken`: the first thing that breaks it, as a sentence. */
  fact?: string;
}

/** How each of a plan's rules stands, in the plan's order. */
export function standingsOf(plan: Plan): Standing[] {
  const venue = new Venue(plan);
  const seating = new Seating(venue);
  const tableless = new Set(venue.guests.filter(({ table }) => !table).map(({ id }) => id));
  const seatless = new Set(venue.guests.filter(({ seat }) => !seat).map(({ id }) => id));
  const standings = new Map<SeatingRule, Standing>(
    plan.rules?.map((rule) => [rule, { rule, sentence: `${ruleInWords(rule, venue)}.`, state: "met" }]),
  );
  for (const { rule, demand } of demandsOf(venue)) {
    const standing = standings.get(rule) as Standing;
    if (standing.state === "broken") continue;
    const [breach] = seating.breaches(demand);
    const waiting = demand.type === "adjoin" ? seatless : tableless;
    if (breach) Object.assign(standing, { state: "broken", fact: `${capitalised(breach.fact())}.` });
    else if (guestsIn(demand).some((id) => waiting.has(id))) standing.state = "open";
  }
  return [...standings.values()];
}
