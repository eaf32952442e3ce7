import { capitalised } from "../../audit/words.ts";
import type { Guest } from "../../plan/people.ts";
import { compareText } from "../../plan/plan.ts";
import { sortedBy, sortKey } from "./search.ts";
import { NO_REPLY, REPLIES } from "./words.ts";

/** Something that guests can be filtered or coloured by. */
export interface Facet {
  id: string;
  label: string;
  valuesOf(guest: Guest): string[];
}

const given = (value: string | undefined | false): string[] => (value ? [value] : []);

function seatingOf({ table, pinned, rsvp }: Guest): string[] {
  if (table) return ["Seated", pinned ? "Pinned" : "Seated, not pinned"];
  return given(rsvp !== "declined" && "No table yet");
}

const SEATING: Facet = { id: "seating", label: "Seating", valuesOf: seatingOf };
const REPLY: Facet = { id: "reply", label: "Reply", valuesOf: ({ rsvp }) => [rsvp ? REPLIES[rsvp] : NO_REPLY] };
export const PARTY: Facet = { id: "party", label: "Party", valuesOf: ({ party }) => given(party) };
export const MEAL: Facet = { id: "meal", label: "Meal", valuesOf: ({ meal }) => given(meal) };
const DIET: Facet = {
  id: "diet",
  label: "Diet",
  valuesOf: ({ diet = [] }) => (diet.length > 0 ? ["Any special diet", ...diet] : []),
};
const NEEDS: Facet = {
  id: "needs",
  label: "Needs",
  valuesOf: ({ wheelchair, needs = [] }) => [...given(wheelchair && "Wheelchair"), ...needs],
};
const NOTES: Facet = { id: "notes", label: "Private notes", valuesOf: ({ notes }) => given(notes && "Has a note") };

/** A tag may be called "constructor", which every object seems to have. */
export const tagOf = ({ tags = {} }: Guest, name: string): string | undefined =>
  Object.hasOwn(tags, name) ? tags[name] : undefined;

/** More tags than this would not fit in a menu or a form. */
const MOST_TAGS = 24;

/** The tags most in use. */
export function tagNames(guests: Guest[]): string[] {
  const names = tally(guests, { valuesOf: ({ tags = {} }) => Object.keys(tags) }, MOST_TAGS);
  return names.map(({ value }) => value);
}

export const tagFacet = (name: string): Facet => ({
  id: `tag:${name}`,
  label: capitalised(name),
  valuesOf: (guest) => given(tagOf(guest, name)),
});

const tagFacets = (guests: Guest[]): Facet[] => tagNames(guests).map(tagFacet);

const inUse = (facets: Facet[], guests: Guest[]): Facet[] =>
  facets.filter(({ valuesOf }) => guests.some((guest) => valuesOf(guest).length > 0));

export const filterFacets = (guests: Guest[]): Facet[] =>
  inUse([SEATING, REPLY, MEAL, DIET, NEEDS, NOTES, PARTY, ...tagFacets(guests)], guests);

export const colourFacets = (guests: Guest[]): Facet[] => inUse([MEAL, ...tagFacets(guests), PARTY, REPLY], guests);

/** The `most` commonest values, in order of name, with how many guests have each. */
export function tally(
  guests: Guest[],
  { valuesOf }: Pick<Facet, "valuesOf">,
  most: number,
): { value: string; count: number }[] {
  const counts = new Map<string, number>();
  for (const guest of guests) for (const value of valuesOf(guest)) counts.set(value, (counts.get(value) ?? 0) + 1);
  const commonest = [...counts].sort(([a, m], [b, n]) => n - m || compareText(a, b)).slice(0, most);
  return sortedBy(commonest, ([value]) => sortKey(value)).map(([value, count]) => ({ value, count }));
}
