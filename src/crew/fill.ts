import type { Plan } from "../plan/plan.ts";
import { Effort } from "../seating/effort.ts";
import { Annealer } from "./anneal.ts";
import type { Span } from "./model.ts";
import { OBJECTIVES, type Objective, scorer } from "./objectives.ts";
import { type Unfilled, unfilledIn } from "./rank.ts";
import { Roster, vacancies } from "./roster.ts";

export interface FillOptions {
  /** `balance` if left out. */
  objective?: Objective;
  /** The ids of the shifts to fill; all, if left out. */
  shifts?: string[];
  /** Hears the share of the work that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

export interface FillResult {
  plan: Plan;
  /** How many places were given out. */
  filled: number;
  unfilled: Unfilled[];
}

/** For each open place: in the search for the fullest rota, and in each of the two that then improve it. */
const MOVES_TO_FILL = 600;
const MOVES_TO_IMPROVE = 100;

/** The best state that a search has been in: the most cover, then the most places filled, then the least of a measure. */
class Best {
  mark = 0;
  readonly #roster: Roster;
  readonly #measure: () => number;
  #missing = Infinity;
  #open = 0;
  #least = 0;

  constructor(roster: Roster, measure: () => number) {
    this.#roster = roster;
    this.#measure = measure;
    this.consider();
  }

  consider(): void {
    const { cover, open, mark } = this.#roster;
    const measured = this.#measure();
    if ((cover.missing - this.#missing || open - this.#open || measured - this.#least) >= 0) return;
    this.mark = mark;
    this.#missing = cover.missing;
    this.#open = open;
    this.#least = measured;
  }
}

/** Gives each open place to the first who can take it as things stand, and says whether there was any such. */
function topUp(roster: Roster, spans: Span[]): boolean {
  const { open } = roster;
  for (const span of spans) {
    for (const member of roster.fitFor(span)) {
      if (vacancies(span) === 0 || span.members.includes(member)) continue;
      const { mark } = roster;
      roster.toggle(member, span);
      if (!roster.isSound(member)) roster.rewind(mark);
    }
  }
  return roster.open < open;
}

/**
 * Fills open places, and leaves every assignment that the plan has. It breaks no hard rule.
 * The cheapest rota is sought first, whatever the objective, and `cost` then watches the search for a balanced one
 * too, so that it can never cost more.
 */
export function fillRota(plan: Plan, { objective = "balance", shifts, onProgress }: FillOptions = {}): FillResult {
  const roster = new Roster(plan);
  const { open } = roster;
  const wanted = shifts
    ? [...new Set(shifts)].map((id) => roster.span(id)).sort((a, b) => a.rank - b.rank)
    : roster.spans;
  const spans = wanted.filter((span) => vacancies(span) > 0 && roster.fitFor(span).length > 0);
  const places = spans.reduce((sum, span) => sum + vacancies(span), 0);
  const effort = Effort.of(places * (MOVES_TO_FILL + 2 * MOVES_TO_IMPROVE), onProgress);
  const annealer = new Annealer(roster, spans);

  const search = (aim: Objective): [best: Best, cheapest: Best] => {
    const score = scorer(roster, OBJECTIVES[aim]);
    const [best, cheapest] = [new Best(roster, score), new Best(roster, () => roster.ledger.wages)];
    annealer.improve(score, effort.portion(places * MOVES_TO_IMPROVE), () => {
      best.consider();
      cheapest.consider();
    });
    return [best, cheapest];
  };
  const fullest = new Best(roster, () => 0);
  annealer.fill(effort.portion(places * MOVES_TO_FILL), () => fullest.consider());
  roster.rewind(fullest.mark);
  roster.rewind(search("cost")[1].mark);
  topUp(roster, spans);
  const [best, cheapest] = search(objective === "cost" ? "balance" : objective);
  const chosen = objective === "cost" ? cheapest : best;

  // Both records fill as many places. If either leaves one that can be filled, that is the better rota for all aims.
  let result = plan;
  for (const record of [best, cheapest].sort((a, b) => b.mark - a.mark)) {
    roster.rewind(record.mark);
    let grew = false;
    while (topUp(roster, spans)) grew = true;
    if (grew || record === chosen) result = roster.toPlan();
    if (grew) break;
  }
  const after = new Roster(result);
  return {
    plan: result,
    filled: open - after.open,
    unfilled: unfilledIn(
      after,
      wanted.map(({ shift }) => shift.id),
    ),
  };
}
