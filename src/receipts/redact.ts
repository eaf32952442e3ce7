import { folded } from "../plan/folded.ts";
import type { Plan } from "../plan/plan.ts";

export const WITHHELD = "[withheld]";

/** The id of a stand-in for a wheelchair user. It says nothing of anyone. */
const STAND_IN = /^wheelchair-\d+$/;

/** In scripts that put no spaces between words, each character counts as one. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const WORD = new RegExp(String.raw`[${UNSPACED}]|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+`, "gu");

const wordsOf = (text: string): string[] => text.match(WORD)?.map(folded) ?? [];
const isLowerCase = (word: string): boolean => word === word.toLowerCase() && word !== word.toUpperCase();

/** Shorter details, such as a diet of "no" or the id "g1", are ordinary words far more often than they are anyone's. */
const SHORTEST_DETAIL = 4;

function personalTexts({ guests = [], workers = [], rules = [] }: Plan): { names: string[]; details: string[] } {
  const listings = guests.flatMap((guest) => (guest.imported ? [guest, guest.imported] : [guest]));
  const details = [
    ...[...guests, ...workers].map(({ id }) => id).filter((id) => !STAND_IN.test(id)),
    ...listings.flatMap(({ party, email, notes, diet = [], needs = [] }) => [party, email, notes, ...diet, ...needs]),
    ...workers.flatMap(({ email, notes }) => [email, notes]),
    ...rules.map(({ note }) => note),
  ];
  return {
    names: [...listings, ...workers].map(({ name }) => name),
    details: details.filter((text): text is string => text !== undefined && text.length >= SHORTEST_DETAIL),
  };
}

/**
 * A function that withholds from a text whatever these plans hold about their people. A whole name or detail is found
 * in any letter case. One word of a name is found only with a capital, so that Will Hall leaves "the hall will" alone.
 */
export function redactorFor(...plans: Plan[]): (text: string) => string {
  const nameWords = new Set<string>();
  const phrases = new Set<string>();
  /** By first word, how many words its phrases have. */
  const lengths = new Map<string, Set<number>>();
  const addPhrase = (words: string[]): void => {
    phrases.add(words.join(" "));
    lengths.set(words[0], (lengths.get(words[0]) ?? new Set<number>()).add(words.length));
  };
  const texts = plans.map(personalTexts);
  for (const words of [...new Set(texts.flatMap(({ names }) => names))].map(wordsOf)) {
    if (words.length > 1) addPhrase(words);
    for (const word of words) if (/\p{L}{2}/u.test(word)) nameWords.add(word);
  }
  for (const detail of new Set(texts.flatMap(({ details }) => details))) {
    if (/\p{L}/u.test(detail)) addPhrase(wordsOf(detail));
  }

  return (text) => {
    const found = [...text.matchAll(WORD)];
    const words = found.map(([word]) => folded(word));
    const personalRunAt = (first: number): number => {
      const fits = [...(lengths.get(words[first]) ?? [])].filter(
        (length) => first + length <= words.length && phrases.has(words.slice(first, first + length).join(" ")),
      );
      return Math.max(nameWords.has(words[first]) && !isLowerCase(found[first][0]) ? 1 : 0, ...fits);
    };
    let [result, copied] = ["", 0];
    for (let first = 0; first < words.length; ) {
      const length = personalRunAt(first);
      if (length > 0) {
        const last = found[first + length - 1];
        result += text.slice(copied, found[first].index) + WITHHELD;
        copied = last.index + last[0].length;
      }
      first += length || 1;
    }
    return result + text.slice(copied);
  };
}
