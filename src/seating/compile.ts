import type { Demand } from "../audit/seating-rules/demand.ts";
import { groupsOf } from "../plan/groups.ts";
import type { Guest } from "../plan/people.ts";
import { remembered } from "../plan/remembered.ts";
import { Board } from "./board.ts";
import { type Brief, isPinned } from "./brief.ts";
import { Divide, Gather, Limit, type Stake, type Tie } from "./ties.ts";
import { NOWHERE, type Unit } from "./unit.ts";

/** At most `most[table]` of these guests at each table, for want of the right seats there. */
export interface Quota {
  guests: string[];
  most: number[];
}

export const joinsGuests = (demand: Demand): boolean =>
  demand.type === "adjoin" || (demand.type === "gather" && demand.most === 1);

/** A brief as units and ties, with nobody placed. It decides tables, and knows of seats only through `quotas`. */
export function compile(brief: Brief, quotas: Quota[]): Board {
  const { venue } = brief;
  const numbers = new Map(venue.tables.map(({ id }, table) => [id, table]));
  const hard = brief.demands.filter(({ rule }) => !rule.weight).map(({ demand }) => demand);
  const units = partiesOf(brief.guests, hard.filter(joinsGuests)).map((guests, index) =>
    unitOf(guests, index, numbers),
  );
  const unitOfGuest = new Map<string, Unit>();
  for (const unit of units) for (const { id } of unit.guests) unitOfGuest.set(id, unit);

  const confine = (id: string, tables: Iterable<string>): void => {
    const unit = unitOfGuest.get(id);
    if (unit) narrow(unit, tables, numbers);
  };
  const accessible = [...brief.wheelchairSeats].flatMap(([table, seats]) => (seats.length > 0 ? table : []));
  for (const guest of brief.guests) {
    if (isPinned(guest)) confine(guest.id, [guest.table as string]);
    if (guest.wheelchair) confine(guest.id, accessible);
  }

  const neighbourhoods = new Map<number, number[][]>();
  const closeTo = (distance: number): ((table: number) => number[]) => {
    const known = remembered(neighbourhoods, distance, () => []);
    return (table) => {
      known[table] ??= venue.closerThan(venue.tables[table].id, distance).map((id) => numbers.get(id) as number);
      return known[table];
    };
  };
  const tieOf = (demand: Demand): Tie => {
    switch (demand.type) {
      case "gather":
        return new Gather(demand.most);
      case "adjoin":
        return new Gather(1);
      case "limit":
        return new Limit(demand.most);
      case "confine":
        return new Limit(venue.tables.map(({ id, seats = 0 }) => (demand.tables.has(id) ? seats : 0)));
      case "divide":
        return new Divide(demand.distance === undefined ? undefined : closeTo(demand.distance));
    }
  };

  const latestStakes: (Stake | undefined)[] = units.map(() => undefined);
  const staked = (tie: Tie, { guests, others = [] }: { guests: string[]; others?: string[] }): Tie => {
    const stakeOf = (id: string): Stake | undefined => {
      const unit = unitOfGuest.get(id);
      if (unit && latestStakes[unit.index]?.tie !== tie) {
        latestStakes[unit.index] = { tie, unit, count: 0, others: 0 };
        tie.stakes.push(latestStakes[unit.index] as Stake);
      }
      return unit && latestStakes[unit.index];
    };
    for (const stake of guests.map(stakeOf)) if (stake) stake.count++;
    for (const stake of others.map(stakeOf)) if (stake) stake.others++;
    return tie;
  };

  const rules = quotas.map((quota) => staked(new Limit(quota.most), quota));
  for (const demand of hard) {
    if (demand.type === "confine") for (const id of demand.guests) confine(id, demand.tables);
    else if (!joinsGuests(demand)) rules.push(staked(tieOf(demand), demand));
  }
  const wishes = brief.demands.flatMap(({ rule: { weight }, demand }) =>
    weight ? Object.assign(staked(tieOf(demand), demand), { weight }) : [],
  );
  const seats = venue.tables.map((table) => table.seats ?? 0);
  return new Board(seats, units, rules, wishes);
}

/** The guests, grouped so that the demands join nobody to another group. */
function partiesOf(guests: Guest[], joins: Demand[]): Guest[][] {
  const numbers = new Map(guests.map(({ id }, number) => [id, number]));
  const leaders = guests.map((_, number) => number);
  const leaderOf = (number: number): number => {
    let found = number;
    while (leaders[found] !== found) found = leaders[found] = leaders[leaders[found]];
    return found;
  };
  for (const demand of joins) {
    let first: number | undefined;
    for (const id of demand.guests) {
      const number = numbers.get(id);
      if (number === undefined) continue;
      first ??= leaderOf(number);
      leaders[leaderOf(number)] = first;
    }
  }
  return [...groupsOf(guests.keys(), leaderOf).values()].map((party) => party.map((number) => guests[number]));
}

function unitOf(guests: Guest[], index: number, numbers: Map<string, number>): Unit {
  const homes: number[] = [];
  let seated = 0;
  for (const { table } of guests) {
    if (table === undefined) continue;
    seated++;
    if (numbers.has(table)) homes.push(numbers.get(table) as number);
  }
  const size = guests.length;
  const home = homes.length === size && homes.every((table) => table === homes[0]) ? homes[0] : NOWHERE;
  return { index, guests, size, seated, homes, home, allowed: undefined, choices: numbers.size };
}

/** Leaves a unit only those of its tables that are among these. */
function narrow(unit: Unit, tables: Iterable<string>, numbers: Map<string, number>): void {
  const allowed = new Uint8Array(numbers.size);
  unit.choices = 0;
  for (const id of tables) {
    const table = numbers.get(id);
    if (table === undefined || unit.allowed?.[table] === 0) continue;
    allowed[table] = 1;
    unit.choices++;
  }
  unit.allowed = allowed;
  if (!allowed[unit.home]) unit.home = NOWHERE;
}
