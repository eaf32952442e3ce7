/** Text for comparing: lower case, without accents or punctuation, one space between words. */
export const fold = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f'’\p{Cf}]/gu, "")
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, " ")
    .trim();

/** Text for showing on one line. */
export const oneLine = (text: string): string =>
  text
    .normalize("NFC")
    .replace(/[\s\p{Cc}\u200b]+/gu, " ")
    .trim();

/** A test for folded text that is wholly one of these alternatives, given as a regular expression. */
export const wholly = (alternatives: string): RegExp => new RegExp(`^(?:${alternatives})$`);

/** A test for folded text that holds one of these alternatives as whole words. */
export const holding = (alternatives: string): RegExp => new RegExp(`(?:^| )(?:${alternatives})(?: |$)`);

const YES = wholly("y|yes|yep|yeah|x|true|1|1 0|ok|ja|j|oui|si|sim|tak|wahr|vrai|да|是|はい");
const NO = wholly("n|no|nope|false|0|0 0|nein|non|nee|nej|nao|nie|falsch|faux|нет|否|いいえ");
const NOTHING = wholly("|n a|na|nil|null|nan|none|nothing|not applicable|keine?|aucune?|ningun[oa]|geen");

/** Undefined if the cell says neither. */
export function yesOrNo(cell: string): boolean | undefined {
  const words = fold(cell);
  if (YES.test(words) || /^[✓✔✅☑]/u.test(cell)) return true;
  return NO.test(words) || /^[✗✘❌]/u.test(cell) ? false : undefined;
}

/** Empty, or a way to say so, such as "n/a" or a dash. */
export const saysNothing = (cell: string): boolean => NOTHING.test(fold(cell)) && yesOrNo(cell) === undefined;

/** The whole number in a cell such as "2", "2.0", "+2" or "2 people". */
export function countIn(cell: string): number | undefined {
  const digits = cell.normalize("NFKC").match(/^(?:[+x]|party of)? ?(\d+)(?:[.,]0{1,2})?(?: \p{L}+\.?)?$/iu)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export const isEmail = (cell: string): boolean => cell.length < 255 && /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(cell);

/** The things listed in a cell. A comma in brackets is part of its thing. */
export const listIn = (cell: string): string[] =>
  (cell.match(/(?:\([^()]*\)|[^;,|\n、，；])+/g) ?? []).map(oneLine).filter(Boolean);

/** Whether over half of the values pass. False if there are none. */
export const mostly = (values: string[], test: (value: string) => unknown): boolean =>
  values.filter(test).length * 2 > values.length;
