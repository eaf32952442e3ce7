import { nameOf } from "../../../plan/item.ts";
import type { Guest } from "../../../plan/people.ts";
import { remembered } from "../../../plan/remembered.ts";
import { type Chart, everyoneAt } from "../chart.ts";
import type { Facet } from "../facets.ts";
import { nameKey, partyKey, searched, sortedBy, sortKey } from "../search.ts";

export const ORDERS = { party: "Party", name: "Name", table: "Table" };

export interface Filter {
  facet: Facet;
  value: string;
}

/** What the list is asked to show. A guest must fit the search and every filter. */
export interface Query {
  search: string;
  filters: Filter[];
  order: keyof typeof ORDERS;
}

/** One guest, or the heading of some. A heading is chosen and dragged as all who are under it. */
export interface Row {
  key: string;
  guests: Guest[];
  heading?: string;
  indented?: boolean;
}

const rowOf = (guest: Guest, indented = false): Row => ({ key: `guest:${guest.id}`, guests: [guest], indented });

const headed = (key: string, heading: string, guests: Guest[]): Row[] =>
  guests.length === 0 ? [] : [{ key, heading, guests }, ...guests.map((guest) => rowOf(guest, true))];

/** A party keeps the order in which it was listed, so that a plus-one comes after their host. */
function byParty(guests: Guest[]): Row[] {
  const parties = new Map<string | Guest, Guest[]>();
  for (const guest of guests) remembered(parties, guest.party || guest, () => []).push(guest);
  const keyOf = (party: Guest[]): string => (party.length > 1 ? partyKey(party[0]) : nameKey(party[0]));
  return sortedBy([...parties.values()], keyOf).flatMap((party) => {
    const [{ party: name = "" }] = party;
    return party.length > 1 ? headed(`party:${name}`, name, party) : rowOf(party[0]);
  });
}

function byTable(chart: Chart, guests: Guest[]): Row[] {
  const shown = new Set(guests);
  const tableless = sortedBy(
    guests.filter(({ table }) => !table),
    nameKey,
  );
  const hasDeclined = ({ rsvp }: Guest): boolean => rsvp === "declined";
  const tables = sortedBy([...chart.tables.values()], ({ table }) => sortKey(nameOf(table))).flatMap((sitting) => {
    const here = everyoneAt(sitting).filter((guest) => shown.has(guest));
    return headed(`table:${sitting.table.id}`, nameOf(sitting.table), here);
  });
  const waiting = tableless.filter((guest) => !hasDeclined(guest));
  return [
    ...headed("waiting", "No table yet", waiting),
    ...tables,
    ...headed("declined", "Declined", tableless.filter(hasDeclined)),
  ];
}

export function guestsFitting(chart: Chart, { search, filters }: Omit<Query, "order">): Guest[] {
  const fits = (guest: Guest): boolean => filters.every(({ facet, value }) => facet.valuesOf(guest).includes(value));
  return searched(chart, [...chart.guests.values()].filter(fits), search);
}

export function rowsOf(chart: Chart, guests: Guest[], order: Query["order"]): Row[] {
  if (order === "name") return sortedBy(guests, nameKey).map((guest) => rowOf(guest));
  return order === "party" ? byParty(guests) : byTable(chart, guests);
}
