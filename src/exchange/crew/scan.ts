import { InputError } from "../../plan/input-error.ts";

/** Lower case, with one kind of dash and of space, and a semicolon for each line break. */
export const plainly = (cell: string): string =>
  cell
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/[\n|]/g, ";")
    .replace(/\s+/g, " ")
    .trim();

/** A pattern, and what a match of it means. Undefined if it means nothing. */
export type Reader<Token> = [pattern: RegExp, read: (match: RegExpExecArray) => Token | undefined];

/** A pattern for `scan`. It never ends in the middle of a word or a number. */
export const token = (source: string): RegExp => new RegExp(`(?:${source})(?!(?<=\\p{L})\\p{L}|(?<=\\d)\\d)`, "uy");

/** Reads all of some text by the first reader that fits at each place. What none fits is refused, never passed over. */
export function scan<Token>(text: string, readers: Reader<Token>[], advice: string): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < text.length; ) {
    const reader = readers.find(([pattern]) => {
      pattern.lastIndex = at;
      return pattern.test(text);
    });
    if (!reader) throw new InputError(advice);
    const [pattern, read] = reader;
    pattern.lastIndex = at;
    const meaning = read(pattern.exec(text) as RegExpExecArray);
    if (meaning !== undefined) tokens.push(meaning);
    at = pattern.lastIndex;
  }
  return tokens;
}

/** Between the two ends of a range. */
export const TO = "(?: ?- ?| (?:to|until|till?|through|thru) )";
