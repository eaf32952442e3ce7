/** A receipt's `layoutHash` rests on this list, so a change to it keeps older receipts from verifying. */
const VENUE_WORDS = new Set(
  `accessible aisle and area auction av back badges ballroom band banquet bar bench block board bookshelves booth buffet
  cabinet cake cards center centre chair chairs check classroom clear clinic coat coats cocktail coffee column conference
  consultation corridor cot couch counter dance delivery desk dinner display dj door doors east emergency entrance exit
  fire fixture floor folding foyer frame fridge front ft gala garden gifts guest gym hall head in item journey keep
  kitchen lane large lectern left lift lobby lockers main meeting north observation of office out pallet partition
  photo piano place platform point prep preparation printer privacy projection raised ramp rear reception records
  recovery registration right room round row screen service shape shelves side sign sink small sound south space speaker
  stage staff stairs station steps store supply table tea teacher terrace the thing to toilet toilets top trolley up
  vaccinator vaccine visitor visitors waiting walkway wall wc wedding welcome west wheelchair whiteboard zone`.split(
    /\s+/,
  ),
);

/** A longer one may be a telephone number. */
const SHORT_NUMBER = /^\d{1,5}$/;

/**
 * Whether a text is made only of a venue's words, single letters and a number or two, as "Fire exit B" and "table-12"
 * are. No list can tell what is a name, so what goes to outsiders is chosen by what cannot be one.
 */
export function isPlain(text: string): boolean {
  const parts = text.toLowerCase().match(/[a-z]+|\d+|[^\s\p{P}]/gu) ?? [];
  const numbers = parts.filter((part) => SHORT_NUMBER.test(part));
  const letters = parts.filter((part) => /^[a-z]$/.test(part));
  const words = parts.filter((part) => VENUE_WORDS.has(part));
  return numbers.length <= 2 && letters.length <= 2 && numbers.length + letters.length + words.length === parts.length;
}
