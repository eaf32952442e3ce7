import { folded } from "../../plan/folded.ts";
import { groupsOf } from "../../plan/groups.ts";
import type { Particulars } from "../../plan/people.ts";

const likeness = (value: string): string => folded(value).replace(/\.$/, "");

/** A function that gives the commonest of the values that differ from one only in case, accents or a full stop. */
function spellingAmong(values: string[]): (value: string) => string {
  const spellings = [...groupsOf(values, String).values()].sort((a, b) => b.length - a.length).map(([each]) => each);
  const alike = groupsOf(spellings, likeness);
  const usual = new Map(spellings.map((each) => [each, alike.get(likeness(each))?.[0] ?? each]));
  return (value) => usual.get(value) ?? value;
}

/** Gives meals and tags one spelling, in place. A rule about the side "Bride" would pass over a guest of "bride". */
export function spellAlike(people: Particulars[]): void {
  const meal = spellingAmong(people.flatMap((each) => each.meal ?? []));
  const tagged = people.flatMap(({ tags = {} }) => Object.entries(tags));
  const tags = new Map(
    [...groupsOf(tagged, ([tag]) => tag)].map(([tag, pairs]) => [tag, spellingAmong(pairs.map(([, value]) => value))]),
  );
  for (const person of people) {
    if (person.meal) person.meal = meal(person.meal);
    if (!person.tags) continue;
    person.tags = Object.fromEntries(
      Object.entries(person.tags).map(([tag, value]) => [tag, tags.get(tag)?.(value) ?? value]),
    );
  }
}
