import { guestsIn } from "../audit/seating-rules/demand.ts";
import { ruleInWords } from "../audit/seating-rules/kinds.ts";
import { counted } from "../audit/words.ts";
import type { Guest, SeatingRule } from "../plan/people.ts";
import { isPossible } from "./attempt.ts";
import { type Brief, isPinned } from "./brief.ts";
import type { Effort } from "./effort.ts";

/** Something that a person could give up to make a seating possible. A guest's pin and wheelchair count as one. */
type Cause = SeatingRule | Guest;

export interface Conflict {
  /** Of rules, and of pinned guests and wheelchair users. Empty if the tables are too few whatever the rules. */
  ids: string[];
  /** A sentence for each. */
  reasons: string[];
  /** Whether each was shown to be needed: without any one of them, the rest can be met. */
  minimal: boolean;
}

/** Narrows an impossible brief to causes that are impossible by themselves, by dropping ever smaller runs of them. */
export function findConflict(brief: Brief, effort: Effort): Conflict {
  const { venue, guests } = brief;
  if (venue.seatCount < guests.length) {
    const reason = `The tables have ${counted(venue.seatCount, "seat")} for ${counted(guests.length, "guest")}.`;
    return { ids: [], reasons: [reason], minimal: true };
  }
  const rules = new Set(brief.demands.map(({ rule }) => rule).filter(({ weight }) => !weight));
  let causes: Cause[] = [...rules, ...guests.filter((guest) => isPinned(guest) || guest.wheelchair)];
  let minimal = true;
  for (let run = causes.length; run > 0; run = run > 1 ? Math.ceil(run / 2) : 0) {
    for (let start = 0; start < causes.length && effort.left > 0; ) {
      const rest = causes.toSpliced(start, run);
      const possible = isPossible(heldTo(brief, rest), effort.portion(effort.left / 8));
      if (possible === false) causes = rest;
      else start += run;
      if (possible === undefined && run === 1) minimal = false;
    }
  }
  return {
    ids: causes.map(({ id }) => id),
    reasons: causes.map((cause) => ("type" in cause ? `${ruleInWords(cause, venue)}.` : placeInWords(cause, brief))),
    minimal: minimal && effort.left > 0,
  };
}

/** The brief with only these causes. Anyone whom they do not concern could take any seat left over, so is left out. */
function heldTo(brief: Brief, causes: Cause[]): Brief {
  const kept = new Set(causes);
  const demands = brief.demands.filter(({ rule }) => kept.has(rule));
  const concerned = new Set(demands.flatMap(({ demand }) => guestsIn(demand)));
  const guests = brief.guests
    .filter((guest) => kept.has(guest) || concerned.has(guest.id))
    .map((guest) => (kept.has(guest) ? guest : { id: guest.id, name: guest.name }));
  return { ...brief, guests, demands };
}

/** What holds a pinned guest or a wheelchair user to certain places. */
export function placeInWords(guest: Guest, { venue, wheelchairSeats }: Brief): string {
  const { id, table, seat, pinned, wheelchair } = guest;
  const tables = [...wheelchairSeats.values()].filter(({ length }) => length > 0).length;
  const supply = tables > 0 ? counted(tables, "table has", "tables have") : "no table has";
  const facts = [
    table && pinned && `is pinned to ${seat ? `seat ${seat} at ` : ""}${venue.itemNames([table])}`,
    wheelchair && `needs a wheelchair place that can be reached and blocks nobody, which ${supply}`,
  ];
  return `${venue.guestNames([id])} ${facts.filter(Boolean).join(" and ")}.`;
}
