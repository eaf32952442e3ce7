import { folded } from "../../plan/folded.ts";
import { nameOf } from "../../plan/item.ts";
import type { Guest } from "../../plan/people.ts";
import { compareText } from "../../plan/plan.ts";
import { type Chart, sittingOf } from "./chart.ts";

/** Puts Table 9 before Table 10. A collator would too, but takes several frames over 20,000 names. */
export const sortKey = (text: string): string =>
  folded(text.trim()).replace(/\d+/g, (digits) => digits.padStart(9, "0"));

export function sortedBy<T>(list: T[], keyOf: (entry: T) => string): T[] {
  return list
    .map((entry) => ({ entry, key: keyOf(entry) }))
    .sort((a, b) => compareText(a.key, b.key))
    .map(({ entry }) => entry);
}

/** An edit keeps the identity of the guests that it leaves alone, so each is read once. */
function oncePerGuest(read: (guest: Guest) => string): (guest: Guest) => string {
  const known = new WeakMap<Guest, string>();
  return (guest) => {
    const text = known.get(guest) ?? read(guest);
    known.set(guest, text);
    return text;
  };
}

export const nameKey = oncePerGuest(({ name }) => sortKey(name));

export const partyKey = oncePerGuest(({ party = "" }) => sortKey(party));

const textOf = oncePerGuest(({ name, party, email, meal, diet = [], needs = [], wheelchair, notes, tags = {} }) =>
  folded(
    [name, party, email, meal, ...diet, ...needs, wheelchair ? "wheelchair" : "", notes, ...Object.values(tags)].join(
      " ",
    ),
  ),
);

/** Those who have every word of a search somewhere in their details, or who sit at the table that it names. */
export function searched(chart: Chart, guests: Guest[], search: string): Guest[] {
  const wanted = folded(search).trim();
  if (!wanted) return guests;
  const words = wanted.split(/\s+/);
  const named = [...chart.tables.values()].find(({ table }) => folded(nameOf(table)) === wanted);
  return guests.filter(
    (guest) => (named && sittingOf(chart, guest) === named) || words.every((word) => textOf(guest).includes(word)),
  );
}

/** As `searched`, by name, but with those whose own names begin so ahead of those found by a party or a note. */
export function byRelevance(chart: Chart, guests: Guest[], search: string): Guest[] {
  const words = folded(search).split(/[\s\d]+/);
  const isNamed = (guest: Guest): boolean => words.every((word) => ` ${nameKey(guest)}`.includes(` ${word}`));
  return sortedBy(searched(chart, guests, search), (guest) => `${isNamed(guest) ? 0 : 1}${nameKey(guest)}`);
}
