import { guestsIn } from "../audit/seating-rules/demand.ts";
import { TooManyDemands } from "../audit/seating-rules/kinds.ts";
import type { Guest } from "../plan/people.ts";
import { byId, indexById, type Plan } from "../plan/plan.ts";
import { attemptWithAccess } from "./access.ts";
import { attempt, isPossible } from "./attempt.ts";
import { type Brief, isPinned, movedBy, seatedAs } from "./brief.ts";
import { compile } from "./compile.ts";
import type { Effort } from "./effort.ts";
import { prepare, type SeatingOptions } from "./solve.ts";

/** The most work spent on leaving out other guests than those who were first left out. */
const EXCHANGING = 30_000_000;

export interface PartialSeating {
  /** It breaks no hard rule and moves no pin. */
  plan: Plan;
  /** The ids of those left with no table, some of whom may have had one. */
  unseated: string[];
  moved: string[];
}

/**
 * For when not everyone can be seated: seats as many as it can, and then upsets as few as it can. Neither is proven.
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
    const hard = { ...whole, demands: whole.demands.filter(({ rule }) => !rule.weight) };
    const queue = inOrderOfClaim(hard).filter((guest) => !isPinned(guest));
    const first = admit(hard, whole.guests.filter(isPinned), queue, effort.portion(effort.left * 0.6));
    const guests = exchange(hard, first, effort.portion(Math.min(EXCHANGING, effort.left / 3)));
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

/** Adds from a queue to those already in, as many at a time as will go, so that each one left out costs few attempts. */
function admit(brief: Brief, admitted: Guest[], queue: Guest[], effort: Effort): Guest[] {
  if (queue.length === 0 || effort.left === 0 || admitted.length >= brief.venue.seatCount) return admitted;
  const guests = [...admitted, ...queue].sort(byId);
  if (isPossible({ ...brief, guests }, effort.portion(effort.left / 16))) return guests;
  if (queue.length === 1) return admitted;
  const half = queue.length >> 1;
  return admit(brief, admit(brief, admitted, queue.slice(0, half), effort), queue.slice(half), effort);
}

/** Those who have a table first, then party by party, from those least likely to keep anyone else out. */
function inOrderOfClaim(brief: Brief): Guest[] {
  const { units, rules } = compile(brief, []);
  return units
    .toSorted((a, b) => rules.stakes[a.index].length / a.size - rules.stakes[b.index].length / b.size)
    .flatMap(({ guests }) => guests)
    .sort((a, b) => Number(!a.table) - Number(!b.table));
}

/** Leaves out another guest in place of one who is out, for as long as that lets more in or upsets fewer. */
function exchange(brief: Brief, admitted: Guest[], effort: Effort): Guest[] {
  const upsetBy = (guests: Guest[]): number => {
    const outcome = attempt({ ...brief, guests }, effort.portion(effort.left / 4));
    if (typeof outcome === "string") return Infinity;
    return brief.guests.filter(({ id, table }) => table && table !== outcome.chart.get(id)?.table).length;
  };
  let best = { guests: admitted, upset: upsetBy(admitted) };
  const improves = (outsider: Guest, rival: Guest, outsiders: Guest[]): boolean => {
    const swapped = admit(
      brief,
      best.guests.filter((guest) => guest !== rival),
      [outsider],
      effort,
    );
    if (swapped.length < best.guests.length) return false;
    const others = outsiders.filter((other) => other !== outsider);
    const guests = admit(brief, swapped, others, effort);
    const upset = upsetBy(guests);
    if (upset === Infinity || (guests.length === best.guests.length && upset >= best.upset)) return false;
    best = { guests, upset };
    return true;
  };
  const tryAll = (): boolean => {
    if (best.guests.length === brief.venue.seatCount && best.upset === 0) return false;
    const inside = new Set(best.guests);
    const outsiders = brief.guests.filter((guest) => !inside.has(guest));
    for (const [outsider, rival] of swapsOf(brief, best.guests, outsiders)) {
      if (effort.left === 0) return false;
      if (improves(outsider, rival, outsiders)) return true;
    }
    return false;
  };
  while (tryAll());
  return best.guests;
}

/** Each guest who is out with each who might go out in their place, beginning with pairs who share a rule. */
function* swapsOf(brief: Brief, admitted: Guest[], outsiders: Guest[]): Generator<[outsider: Guest, rival: Guest]> {
  const rivals = indexById(admitted.filter((guest) => !isPinned(guest)));
  const out = indexById(outsiders);
  for (const { demand } of brief.demands) {
    const ids = guestsIn(demand);
    const linked = ids.flatMap((id) => rivals.get(id) ?? []);
    for (const outsider of ids.flatMap((id) => out.get(id) ?? [])) for (const rival of linked) yield [outsider, rival];
  }
  for (const outsider of outsiders) for (const rival of rivals.values()) yield [outsider, rival];
}
