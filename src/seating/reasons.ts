import { type Breach, Seating } from "../audit/breaches.ts";
import type { Finding } from "../audit/report.ts";
import { type Demand, guestsIn } from "../audit/seating-rules/demand.ts";
import { breachInWords, demandsOf, type RuleDemand, ruleInWords } from "../audit/seating-rules/kinds.ts";
import { Venue } from "../audit/seating-rules/venue.ts";
import { counted } from "../audit/words.ts";
import { groupsOf } from "../plan/groups.ts";
import type { Guest, SeatingRule } from "../plan/people.ts";
import { indexById, type Plan } from "../plan/plan.ts";
import { remembered } from "../plan/remembered.ts";
import { AccessCheck } from "./access.ts";
import { joinsGuests } from "./compile.ts";
import { Effort } from "./effort.ts";

/** One guest, before and after. */
interface Move {
  was: Guest;
  now: Guest;
}

/** The demands that draw a guest to a place, most telling first. The rest only keep them from one. */
const DRAWS: Demand["type"][] = ["adjoin", "confine", "gather"];

/**
 * Why each guest whose place differs between two seatings of one plan has the new one, by guest id. Agents read these,
 * so none speaks of a wheelchair, a note or a tag's value. A seating made `afresh` owes nothing to the old places.
 */
export function reasonsForMoves(before: Plan, after: Plan, afresh = false): Record<string, string> {
  const reasoner = new Reasoner(before, after);
  const reasonFor = (move: Move): string => {
    if (!move.now.table) return reasoner.forLeavingOut(move);
    if (move.was.table === move.now.table) return reasoner.forSeat(move, afresh);
    return (move.was.table && !afresh && reasoner.forLeaving(move)) || reasoner.forTable(move);
  };
  return Object.fromEntries(reasoner.moves.map((move) => [move.now.id, reasonFor(move)]));
}

/** Who breaks what in one seating, worked out for each demand when it is first asked about. */
function breachFinder(seating: Seating): (demand: Demand, guest: Guest) => Breach | undefined {
  const known = new Map<Demand, Map<string, Breach>>();
  const byGuest = (demand: Demand): Map<string, Breach> =>
    new Map(seating.breaches(demand).flatMap((breach) => breach.guests.map(({ id }) => [id, breach] as const)));
  return (demand, { id }) => remembered(known, demand, () => byGuest(demand)).get(id);
}

class Reasoner {
  readonly moves: Move[];
  readonly #venue: Venue;
  readonly #now: Map<string, Guest>;
  readonly #move: Map<string, Move>;
  readonly #demands = new Map<string, RuleDemand[]>();
  readonly #sitting: Map<string, Guest[]>;
  readonly #brokeBefore: ReturnType<typeof breachFinder>;
  readonly #breaksNow: ReturnType<typeof breachFinder>;
  readonly #sentences = new Map<SeatingRule, string>();
  #accessFailures: Finding[] | undefined;

  constructor(before: Plan, after: Plan) {
    const venue = new Venue(before);
    this.#venue = venue;
    this.#now = indexById(after.guests);
    const everyone = venue.guests.map((was) => ({ was, now: this.#now.get(was.id) as Guest }));
    const guests = everyone.map(({ now }) => now);
    this.moves = everyone.filter(({ was, now }) => was.table !== now.table || was.seat !== now.seat);
    this.#move = new Map(this.moves.map((move) => [move.now.id, move]));
    this.#sitting = groupsOf(guests, ({ table }) => table);
    this.#brokeBefore = breachFinder(new Seating(venue));
    this.#breaksNow = breachFinder(new Seating(venue, guests));
    for (const entry of demandsOf(venue)) {
      for (const id of guestsIn(entry.demand))
        if (this.#move.has(id)) remembered(this.#demands, id, () => []).push(entry);
    }
  }

  /** Why they could not stay at their table, if anything says so. */
  forLeaving(move: Move): string | undefined {
    return this.#fault(move) ?? this.#following(move) ?? this.#makingRoom(move) ?? this.#clashIfStaying(move);
  }

  forLeavingOut(move: Move): string {
    return this.forLeaving(move) ?? "No table was found for them within the rules.";
  }

  /** What their new table has to recommend it. */
  forTable({ now }: Move): string {
    const met = this.#demandsOn(now).filter(({ demand }) => !this.#breaksNow(demand, now));
    const draws = DRAWS.flatMap((type) => met.filter(({ demand }) => demand.type === type));
    if (draws.length > 0) return [...new Set(draws.map(({ rule }) => this.#sentence(rule)))].slice(0, 2).join(" ");
    const table = this.#tableOf(now);
    const rules = [...new Set(met.map(({ rule }) => rule))];
    if (rules.length === 1) return `${table} has room. ${this.#sentence(rules[0])}`;
    if (rules.length > 1) return `${table} has room, and keeps ${counted(rules.length, "rule")} that concern them.`;
    return now.wheelchair ? `${table} has room, and a clear route.` : `${table} has room.`;
  }

  /** Why they have another seat at the same table. */
  forSeat(move: Move, afresh: boolean): string {
    const { was, now } = move;
    const beside = this.#demandsOn(now).find(({ demand }) => demand.type === "adjoin" && !this.#breaksNow(demand, now));
    const access = was.seat && !afresh && this.#accessFault(was);
    if (access) return access;
    if (beside) return this.#sentence(beside.rule);
    if (!was.seat) return "They had a table, but no seat.";
    if (afresh) return this.forTable(move);
    const heir = this.#sitting.get(now.table as string)?.find(({ seat }) => seat === was.seat);
    if (heir) return `Leaves seat ${was.seat} to ${this.#venue.guestNames([heir.id])}.`;
    const exists = was.seat <= (this.#venue.table(now.table as string).seats ?? 0);
    return exists
      ? "Moves along, so that the others at the table can sit as they must."
      : `${this.#tableOf(now)} has no seat ${was.seat}.`;
  }

  /** What was wrong with their place to begin with. */
  #fault({ was }: Move): string | undefined {
    for (const { rule, demand } of this.#demandsOn(was)) {
      const breach = !rule.weight && this.#brokeBefore(demand, was);
      if (breach) return breachInWords(rule, breach, this.#venue);
    }
    return this.#accessFault(was);
  }

  #accessFault(guest: Guest): string | undefined {
    if (!guest.wheelchair || !guest.table) return undefined;
    const { plan, guests } = this.#venue;
    const users = guests.filter(({ wheelchair }) => wheelchair);
    this.#accessFailures ??= new AccessCheck(plan, Effort.of(Infinity)).failures(users);
    const place = `their place at ${this.#tableOf(guest)}`;
    if (this.#accessFailures.some(({ affects }) => affects.includes(guest.id)))
      return `No clear route leads to ${place}.`;
    const blocks = this.#accessFailures.some(({ items }) => items.includes(guest.table as string));
    return blocks ? `There is too little room to pass ${place}.` : undefined;
  }

  /** Whom they go along with: someone who must sit with them, and has a cause of their own to leave. */
  #following({ now }: Move): string | undefined {
    for (const { rule, demand } of this.#demandsOn(now)) {
      if (rule.weight || !joinsGuests(demand)) continue;
      const others = demand.guests.flatMap((id) => (id === now.id ? [] : (this.#move.get(id) ?? [])));
      const leader = others.find((other) => other.now.table === now.table && this.#fault(other));
      if (leader) return `Goes with ${this.#venue.guestNames([leader.now.id])}. ${this.#sentence(rule)}`;
    }
    return undefined;
  }

  #makingRoom({ was, now }: Move): string | undefined {
    const table = was.table as string;
    const sitting = this.#sitting.get(table) ?? [];
    const { seats = 0 } = this.#venue.table(table);
    const party = this.#demandsOn(now)
      .filter(({ rule, demand }) => !rule.weight && joinsGuests(demand))
      .flatMap(({ demand }) => demand.guests);
    if (sitting.length + new Set([now.id, ...party]).size <= seats) return undefined;
    const arrivals = sitting.map(({ id }) => id).filter((id) => (this.#move.get(id)?.was ?? was).table !== table);
    return arrivals.length > 0
      ? `Makes room at ${this.#tableOf(was)} for ${this.#venue.guestNames(arrivals)}.`
      : `${this.#tableOf(was)} has more guests than its ${counted(seats, "seat")}.`;
  }

  /** The hard rule that they would break by staying while the others move: one that parts them, before one that joins. */
  #clashIfStaying({ was }: Move): string | undefined {
    const hard = this.#demandsOn(was).filter(({ rule }) => !rule.weight);
    hard.sort((a, b) => Number(joinsGuests(a.demand)) - Number(joinsGuests(b.demand)));
    for (const { rule, demand } of hard) {
      // A limit can concern thousands, of whom only those at this table matter.
      const others =
        demand.type === "limit"
          ? (this.#sitting.get(was.table as string) ?? [])
          : guestsIn(demand).flatMap((id) => (id === was.id ? [] : (this.#now.get(id) ?? [])));
      if (breachFinder(new Seating(this.#venue, [was, ...others]))(demand, was)) {
        return `Staying at ${this.#tableOf(was)} once the others move would break this: ${this.#sentence(rule)}`;
      }
    }
    return undefined;
  }

  #demandsOn({ id }: Guest): RuleDemand[] {
    return this.#demands.get(id) ?? [];
  }

  #sentence(rule: SeatingRule): string {
    return remembered(this.#sentences, rule, () => `${ruleInWords(rule, this.#venue)}.`);
  }

  #tableOf({ table }: Guest): string {
    return this.#venue.itemNames([table as string])[0];
  }
}
