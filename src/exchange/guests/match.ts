import { groupsOf } from "../../plan/groups.ts";
import type { Guest, Particulars } from "../../plan/people.ts";
import { fold } from "../sheets/cells.ts";
import type { Entry } from "./entry.ts";
import { isStandIn } from "./names.ts";

export interface Match {
  guest: Guest;
  entry: Entry;
  /** Why they may be one person, if that is not sure. */
  doubt?: string;
}

/** What someone is known by, folded. Whatever is not known is empty. */
interface Marks {
  name: string;
  first: string;
  last: string;
  email: string;
  party: string;
  company: string;
  key: string;
  id: string;
  /** All that a list said of them. */
  whole: string;
  rsvp: string;
  standIn: boolean;
  /** These marks are from a list, this one or the last, and not typed by hand. */
  listed: boolean;
}

function marksOf(said: Particulars, key: string | undefined, id: string | undefined, listed: boolean): Marks {
  const name = fold(said.name) || said.name;
  const words = name.replace(/^(mr|mrs|ms|miss|mx|dr|prof) /, "").split(" ");
  const [email, party] = [said.email?.toLowerCase() ?? "", fold(said.party ?? "")];
  const whole = JSON.stringify([name, email, party, key, said.meal, said.diet, said.notes, said.tags]);
  const [first, last] = [words[0], words[words.length - 1]];
  return {
    name,
    first,
    last,
    email,
    party,
    company: fold(said.tags?.company ?? ""),
    key: key ?? "",
    id: id ?? "",
    whole,
    rsvp: said.rsvp ?? "unanswered",
    standIn: isStandIn(said.name),
    listed,
  };
}

/** One way to find a person again. Each takes one pass over both lists, so the whole search is linear. */
interface Clue {
  /** The marks that must be known, and equal. */
  by(marks: Marks): string[];
  holds?(guest: Marks, entry: Marks): boolean;
  /** Whether those who share the marks are paired off in order, by their numbers. By default there is one of each. */
  pairs?(guests: number, entries: number): boolean;
  doubt?: string;
}

const differ = (a: string, b: string): boolean => a !== "" && b !== "" && a !== b;

/** One begins the other, or they differ in at most two letters side by side. */
function alike(a: string, b: string): boolean {
  let [head, tail] = [0, 0];
  const shorter = Math.min(a.length, b.length);
  while (head < shorter && a[head] === b[head]) head++;
  while (head + tail < shorter && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return head === shorter || (head + tail > 1 && Math.max(a.length, b.length) - head - tail <= 2);
}

const sharesAName = (a: Marks, b: Marks): boolean => alike(a.first, b.first) || alike(a.last, b.last);
const bothNamed = (a: Marks, b: Marks): boolean => !a.standIn && !b.standIn;

const SURE: Clue[] = [
  { by: ({ id, name }) => [id, name] },
  { by: ({ key, name }) => [key, name] },
  { by: ({ whole, rsvp, listed }) => [listed ? whole : "", rsvp], pairs: (guests, entries) => guests <= entries },
  { by: ({ whole, listed }) => [listed ? whole : ""], pairs: (guests, entries) => guests === entries },
  { by: ({ name, email, party }) => [name, email, party] },
  { by: ({ name, email }) => [name, email] },
  { by: ({ name, party }) => [name, party === name ? "" : party] },
];

/** The last list and this one each have one person of this name, and nothing else about them disagrees. */
const sameLine = (isUnique: (name: string) => boolean): Clue => ({
  by: ({ name, listed }) => [listed && isUnique(name) ? name : ""],
  holds: (a, b) => (["email", "key", "party", "company"] as const).every((mark) => !differ(a[mark], b[mark])),
});

const DOUBTFUL: Clue[] = [
  { by: ({ name }) => [name], pairs: () => true, doubt: "The name is the same, but nothing else confirms it." },
  { by: ({ id }) => [id], holds: sharesAName, doubt: "The Floorproof ID is the same, but the name is not." },
  { by: ({ key }) => [key], doubt: "The ticket or guest number is the same, but the name is not." },
  { by: ({ email }) => [email], doubt: "The email is the same, but the name is not." },
  { by: ({ first, last }) => [first, last].sort(), holds: bothNamed, doubt: "The names are nearly the same." },
  { by: ({ party, first }) => [party, first], doubt: "The party and the first name are the same." },
  {
    by: ({ first, last }) => [last, first[0]],
    holds: (a, b) => bothNamed(a, b) && alike(a.first, b.first),
    doubt: "The names are nearly the same.",
  },
  {
    by: ({ first, last }) => [first, last[0]],
    holds: (a, b) => bothNamed(a, b) && alike(a.last, b.last),
    doubt: "The names are nearly the same.",
  },
  { by: ({ party, last }) => [party, last], holds: bothNamed, doubt: "The party and the last name are the same." },
  {
    by: ({ party }) => [party],
    holds: (a, b) => a.standIn || b.standIn,
    pairs: () => true,
    doubt: "They are in the same party, and one has no name.",
  },
];

interface Candidate<T> {
  person: T;
  marks: Marks;
}

/** Pairs the people of a list with a plan's guests. Each is in one match at most. */
export function matchGuests(guests: Guest[], entries: Entry[]): Match[] {
  const asListed = guests.map((person) => ({
    person,
    marks: marksOf(person.imported ?? person, person.imported?.key, person.id, Boolean(person.imported)),
  }));
  // A name or email put right by hand may since have been put right on the list too.
  const asEdited = guests
    .filter(({ imported, name, email }) => imported && (imported.name !== name || imported.email !== email))
    .map((person) => ({ person, marks: marksOf(person, person.imported?.key, person.id, false) }));
  const arrivals = entries.map((person) => ({ person, marks: marksOf(person.said, person.key, person.id, true) }));
  const namesakes = [asListed, arrivals].map((side: Candidate<unknown>[]) => groupsOf(side, ({ marks }) => marks.name));
  const isUnique = (name: string): boolean => namesakes.every((side) => (side.get(name)?.length ?? 0) < 2);

  const matches: Match[] = [];
  const taken = new Set<Guest | Entry>();
  const sorted = <T extends Guest | Entry>(side: Candidate<T>[], { by }: Clue): Map<string, Candidate<T>[]> =>
    groupsOf(side, ({ person, marks }) =>
      taken.has(person) || !by(marks).every(Boolean) ? undefined : by(marks).join("\n"),
    );

  for (const clue of [...SURE, sameLine(isUnique), ...DOUBTFUL]) {
    for (const side of [asListed, asEdited].filter(({ length }) => length > 0)) {
      const arriving = sorted(arrivals, clue);
      for (const [marks, known] of sorted(side, clue)) {
        const listed = arriving.get(marks) ?? [];
        if (!(clue.pairs?.(known.length, listed.length) ?? (known.length === 1 && listed.length === 1))) continue;
        for (const [index, entry] of listed.slice(0, known.length).entries()) {
          const guest = known[index];
          if (clue.holds?.(guest.marks, entry.marks) === false) continue;
          taken.add(guest.person).add(entry.person);
          matches.push({ guest: guest.person, entry: entry.person, doubt: clue.doubt });
        }
      }
    }
  }
  return matches;
}
