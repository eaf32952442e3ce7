import { groupsOf } from "../../plan/groups.ts";
import { compareNames } from "./furniture.ts";

/** How often each word comes, the commonest first. "Beef" and "beef " are one, spelt as it first was. */
export const tally = (words: string[]): [word: string, count: number][] =>
  [...groupsOf(words, (word) => word.trim().toLowerCase()).values()]
    .map((alike): [string, number] => [alike[0].trim(), alike.length])
    .sort((a, b) => b[1] - a[1] || compareNames(a[0], b[0]));
