import { groupsOf } from "../plan/groups.ts";
import type { Guest } from "../plan/people.ts";
import { byId, compareText, indexById } from "../plan/plan.ts";
import type { Demand } from "./seating-rules/demand.ts";
import { areNeighbours, type Venue } from "./seating-rules/venue.ts";
import { listed } from "./words.ts";

export type Seated = Guest & { table: string };

/** In order of key, so that the order of the list changes nothing. */
export function sortedGroups<T>(list: T[], keyOf: (entry: T) => string | undefined): [key: string, entries: T[]][] {
  return [...groupsOf(list, keyOf)].sort(([a], [b]) => compareText(a, b));
}

export interface Breach {
  guests: Seated[];
  /** Where it is, if a demand can be broken at several tables at once. */
  table?: string;
  /** How far it is from being met: in tables for a `gather`, in pairs for a `divide`, and otherwise in guests. */
  excess: number;
  /** What is the case instead, to follow "but". */
  fact(): string;
}

/** Who sits where, and which demands that breaks. */
export class Seating {
  /** In order of id. */
  readonly seated: Seated[];
  readonly #byId: Map<string, Seated>;
  readonly #venue: Venue;

  constructor(venue: Venue, guests = venue.guests) {
    this.seated = guests.filter((guest): guest is Seated => guest.table !== undefined).sort(byId);
    this.#byId = indexById(this.seated);
    this.#venue = venue;
  }

  /** Those of these guests who have a table. */
  among(ids: string[]): Seated[] {
    return ids.flatMap((id) => this.#byId.get(id) ?? []);
  }

  breaches(demand: Demand): Breach[] {
    const guests = this.among(demand.guests);
    const tables = sortedGroups(guests, ({ table }) => table);
    switch (demand.type) {
      case "gather":
        return tables.length > demand.most ? [this.#breach(guests, tables.length - demand.most)] : [];
      case "limit":
        return tables
          .filter(([, here]) => here.length > demand.most)
          .map(([table, here]) => this.#breach(here, here.length - demand.most, table));
      case "confine":
        return tables
          .filter(([table]) => !demand.tables.has(table))
          .map(([table, here]) => this.#breach(here, here.length, table));
      case "divide": {
        const others = groupsOf(this.among(demand.others), ({ table }) => table);
        return tables.flatMap(([table, here]) => {
          const close = this.#venue.closerThan(table, demand.distance).flatMap((id) => others.get(id) ?? []);
          return close.length > 0
            ? this.#breach([...here, ...close].sort(byId), here.length * close.length, table)
            : [];
        });
      }
      case "adjoin":
        return tables.length > 1 ? [this.#breach(guests, 1)] : this.#seatsApart(guests);
    }
  }

  #seatsApart(guests: Seated[]): Breach[] {
    const [a, b] = guests;
    if (!a?.seat || !b?.seat || areNeighbours(this.#venue.joins(this.#venue.table(a.table)), a.seat, b.seat)) return [];
    const fact = (): string => `they have seats ${a.seat} and ${b.seat} at ${this.#venue.itemNames([a.table])}`;
    return [{ guests, excess: 1, fact }];
  }

  #breach(guests: Seated[], excess: number, table?: string): Breach {
    const fact = (): string => {
      const tables = this.#venue.itemNames(guests.map((guest) => guest.table));
      const verb = guests.length === 1 ? "is at" : tables.length === 1 ? "share" : "are at";
      return `${this.#venue.guestNames(guests.map(({ id }) => id))} ${verb} ${listed(tables)}`;
    };
    return { guests, table, excess, fact };
  }
}
