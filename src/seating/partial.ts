import { TooManyDemands } from "../audit/seating/kinds.ts";
import type { Guest } from "../plan/people.ts";
import { byId, type Plan } from "../plan/plan.ts";
import { attemptWithAccess } from "./access.ts";
import { isPossible } from "./attempt.ts";
import { type Brief, isPinned, movedBy, seatedAs } from "./brief.ts";
import { compile } from "./compile.ts";
import type { Effort } from "./effort.ts";
import { prepare, type SeatingOptions } from "./solve.ts";

export interface PartialSeating {
  /** It breaks no hard rule and moves no pin. */
  plan: Plan;
  /** The ids of those left with no table, some of whom may have had one. */
  unseated: string[];
  moved: string[];
}

/**
 * For when not everyone can be seated: seats guests until nobody else can be added.
 * Gives nothing if the pins alone break a rule, as only a person can lift one, or if the rules are too many to solve.
 */
export function seatMost(plan: Plan, options: SeatingOptions = {}): PartialSeating | undefined {
  try {
    return seatAdmitted(plan, options);
  } catch (error) {
    if (error instanceof TooManyDemands) return undefined;
    throw error;
  }
}

function seatAdmitted(plan: Plan, options: SeatingOptions): PartialSeating | undefined {
  let [whole, effort] = prepare(plan, options);
  for (;;) {
    const guests = admit(whole, effort.portion(effort.left * 0.6));
    const { outcome, brief } = attemptWithAccess({ ...whole, guests }, effort);
    if (typeof outcome !== "string") {
      const { chart } = outcome;
      const unseated = whole.guests.filter(({ id }) => !chart.has(id)).map(({ id }) => id);
      return { plan: seatedAs(plan, chart), unseated, moved: movedBy(whole.venue.guests, chart) };
    }
    // Only news of seats that a wheelchair cannot use could make another round end differently.
    if (brief.wheelchairSeats === whole.wheelchairSeats) return undefined;
    whole = { ...whole, wheelchairSeats: brief.wheelchairSeats };
  }
}

/** Adds guests to the pinned ones, as many at a time as will go, so that each one left out costs few attempts. */
function admit(brief: Brief, effort: Effort): Guest[] {
  let admitted = brief.guests.filter(isPinned);
  const offer = (queue: Guest[]): void => {
    if (queue.length === 0 || effort.left === 0 || admitted.length >= brief.venue.seatCount) return;
    const guests = [...admitted, ...queue].sort(byId);
    if (isPossible({ ...brief, guests }, effort.portion(effort.left / 16))) admitted = guests;
    else if (queue.length > 1) {
      offer(queue.slice(0, queue.length >> 1));
      offer(queue.slice(queue.length >> 1));
    }
  };
  offer(inOrderOfClaim(brief).filter((guest) => !isPinned(guest)));
  return admitted;
}

/** Those who have a table first, then party by party, from those least likely to keep anyone else out. */
function inOrderOfClaim(brief: Brief): Guest[] {
  const { units, rules } = compile(brief, []);
  return units
    .toSorted((a, b) => rules.stakes[a.index].length / a.size - rules.stakes[b.index].length / b.size)
    .flatMap(({ guests }) => guests)
    .sort((a, b) => Number(!a.table) - Number(!b.table));
}
