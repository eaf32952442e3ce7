import { areNeighbours } from "../audit/seating-rules/venue.ts";
import { groupsOf } from "../plan/groups.ts";
import type { Table } from "../plan/items/table.ts";
import type { Guest } from "../plan/people.ts";
import { remembered } from "../plan/remembered.ts";
import { type Brief, isPinned } from "./brief.ts";
import type { Effort } from "./effort.ts";
import { seatBeside, startOfRun } from "./ring.ts";

/** The work allowed for one table: to find an order at all, and then to better it. */
const WORK = { finding: 2_000_000, bettering: 50_000 };

/** Seat numbers by guest id; or that there are none to be had, or that none were found. */
export type SeatOrder = Map<string, number> | "impossible" | "unknown";

interface Neighbour {
  id: string;
  /** Infinite for a hard rule. */
  weight: number;
}

/** Orders guests round their table. Those who were there keep their seats unless a hard rule or a wheelchair needs them. */
export class SeatChooser {
  readonly #brief: Brief;
  readonly #neighbours = new Map<string, Neighbour[]>();
  /** For each guest, the first of those with whom they are to sit. */
  readonly #partyOf = new Map<string, string>();

  constructor(brief: Brief) {
    this.#brief = brief;
    const groups = brief.demands.flatMap(({ rule }) => (rule.type === "together" ? [rule.guests] : []));
    for (const ids of groups.sort((a, b) => a.length - b.length)) this.#join(ids);
    for (const { rule, demand } of brief.demands) {
      if (demand.type !== "adjoin") continue;
      for (const [i, id] of demand.guests.entries()) {
        remembered(this.#neighbours, id, () => []).push({ id: demand.guests[1 - i], weight: rule.weight ?? Infinity });
      }
    }
  }

  /** A household stays a party of its own within a larger group. */
  #join(ids: string[]): void {
    const free = ids.filter((id) => !this.#partyOf.has(id)).sort();
    for (const id of free) this.#partyOf.set(id, free[0]);
  }

  /** Whether some seats will not do for a guest. */
  isParticular(guest: Guest): boolean {
    const bound = this.#neighbours.get(guest.id)?.some(({ weight }) => weight === Infinity);
    return Boolean(bound || guest.wheelchair || (isPinned(guest) && guest.seat));
  }

  /** `guests` are no more than the table's seats. A party sits side by side if it can. */
  order(table: Table, guests: Guest[], effort: Effort): SeatOrder {
    const count = table.seats ?? 0;
    const had = ({ table: id, seat = 0 }: Guest): number => (id === table.id && seat <= count ? seat : 0);
    const choosy = guests.filter((guest) => this.isParticular(guest) || this.#neighbours.has(guest.id));
    const seats = choosy.length > 0 ? this.#seatChoosy(table, choosy, guests, had, effort) : new Map<string, number>();
    if (typeof seats === "string") return seats;

    const taken = new Set(seats.values());
    const give = ({ id }: Guest, seat: number): void => {
      seats.set(id, seat);
      taken.add(seat);
    };
    for (const guest of guests)
      if (!seats.has(guest.id) && had(guest) && !taken.has(had(guest))) give(guest, had(guest));
    // A seat that is kept for a wheelchair stays empty, unless there is no other.
    for (const kept of table.wheelchairSeats ?? [])
      if (count - taken.size > guests.length - seats.size) taken.add(kept);
    const seatsOf = (party: Guest[]): number[] => party.flatMap(({ id }) => seats.get(id) ?? []);
    const urgency = (party: Guest[]): number => party.length + (party.some(({ id }) => seats.has(id)) ? count : 0);
    const parties = [...groupsOf(guests, ({ id }) => this.#partyOf.get(id) ?? id).values()];
    for (const party of parties.sort((a, b) => urgency(b) - urgency(a))) {
      for (const guest of party) {
        if (!seats.has(guest.id))
          give(guest, seatBeside(seatsOf(party), taken, count) ?? startOfRun(party.length, taken, count));
      }
    }
    return seats;
  }

  /** Branch and bound, for the fewest guests put out of their seats and then the least weight of preferences missed. */
  #seatChoosy(table: Table, choosy: Guest[], all: Guest[], had: (guest: Guest) => number, effort: Effort): SeatOrder {
    const joins = choosy.some(({ id }) => this.#neighbours.has(id)) ? this.#brief.venue.joins(table) : [];
    const numbers = Array.from({ length: table.seats ?? 0 }, (_, i) => i + 1);
    const held = new Set(all.filter((guest) => !choosy.includes(guest)).map(had));
    const claimed = new Set(all.map(had));
    const queue = this.#inTurn(choosy).map((guest) => {
      const usable = guest.wheelchair ? (this.#brief.wheelchairSeats.get(table.id) ?? []) : numbers;
      const options = isPinned(guest) && guest.seat ? usable.filter((seat) => seat === guest.seat) : usable;
      const rank = (seat: number): number => (seat === had(guest) ? 0 : claimed.has(seat) ? 2 : 1);
      return { guest, options: options.toSorted((a, b) => rank(a) - rank(b)) };
    });

    const seats = new Map<string, number>();
    const taken = new Set<number>();
    let best: { seats?: Map<string, number>; shifted: number; regret: number } = { shifted: Infinity, regret: 0 };
    let allowance = effort.portion(WORK.finding);
    const visit = (turn: number, shifted: number, regret: number): void => {
      if (regret === Infinity || (shifted - best.shifted || regret - best.regret) >= 0) return;
      if (turn === queue.length) {
        if (!best.seats) allowance = effort.portion(WORK.bettering);
        best = { seats: new Map(seats), shifted, regret };
        return;
      }
      const { guest, options } = queue[turn];
      const placed = (this.#neighbours.get(guest.id) ?? []).filter(({ id }) => seats.has(id));
      for (const seat of options) {
        if (taken.has(seat)) continue;
        // The first way down is always followed, so that an easy table is seated even when the effort has run out.
        if (allowance.left === 0 && (best.seats || retreated)) return;
        allowance.spend(10);
        const missed = placed.filter(({ id }) => !areNeighbours(joins, seat, seats.get(id) as number));
        const shifts = Number(held.has(seat)) + Number(had(guest) > 0 && had(guest) !== seat);
        seats.set(guest.id, seat);
        taken.add(seat);
        visit(
          turn + 1,
          shifted + shifts,
          missed.reduce((sum, { weight }) => sum + weight, regret),
        );
        seats.delete(guest.id);
        taken.delete(seat);
      }
      retreated = true;
    };
    let retreated = false;
    visit(0, 0, 0);
    return best.seats ?? (allowance.left > 0 ? "impossible" : "unknown");
  }

  /** Those with the least choice first, each followed by whoever is to sit beside them. */
  #inTurn(guests: Guest[]): Guest[] {
    const freedom = (guest: Guest): number =>
      isPinned(guest) && guest.seat ? 0 : guest.wheelchair ? 1 : this.isParticular(guest) ? 2 : 3;
    const sorted = guests.toSorted((a, b) => freedom(a) - freedom(b));
    const queue = new Set(sorted.filter((guest) => freedom(guest) === 0));
    const follow = (guest: Guest): void => {
      queue.add(guest);
      for (const { id } of this.#neighbours.get(guest.id) ?? []) {
        const neighbour = guests.find((other) => other.id === id);
        if (neighbour && !queue.has(neighbour)) follow(neighbour);
      }
    };
    sorted.forEach(follow);
    return [...queue];
  }
}
