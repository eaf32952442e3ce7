import { FOOT, INCH, type Units } from "./length.ts";
import { tenth } from "./point.ts";

export type ParsedLength = { ok: true; millimetres: number } | { ok: false; message: string };

const UNITS = {
  mm: { millimetres: 1, spelt: /^(mm|millimet(re|er)s?)$/ },
  cm: { millimetres: 10, spelt: /^(cm|centimet(re|er)s?)$/ },
  m: { millimetres: 1000, spelt: /^(m|met(re|er)s?)$/ },
  in: { millimetres: INCH, spelt: /^("|in|inch|inches)$/ },
  ft: { millimetres: FOOT, spelt: /^('|ft|foot|feet)$/ },
};
export type Unit = keyof typeof UNITS;

export const millimetresIn = (unit: Unit): number => UNITS[unit].millimetres;

/** What a number with no unit means, unless the caller says otherwise. */
export const BARE_UNIT: Record<Units, Unit> = { metric: "mm", imperial: "in" };

const EXAMPLES: Record<Units, string> = { metric: "1830 mm or 1.83 m", imperial: `72 in or 5' 6"` };

/** Longer text is no length, and is refused before any pattern sees it. */
const MAX_CHARACTERS = 60;

/** An amount is a fraction, whole or mixed, or else a decimal. */
const PART = String.raw`((?:\d+[ -])?\d+/\d+|\d*[.,]\d+|\d+\.?) ?([a-z]+|['"])?`;
const LENGTH = new RegExp(String.raw`^(-)? ?${PART}(?:(?<!\d)[ -]*${PART})?$`);

/** Curly quotes, primes and signs such as ½ become what a plain keyboard types. */
const plain = (text: string): string =>
  text
    .replace(/[¼-¾⅐-⅞]/g, " $&")
    .replace(/[‘’′´`]/g, "'")
    .replace(/[“”″]|''/g, '"')
    .normalize("NFKC")
    .replace(/⁄/g, "/")
    .replace(/[−–]/g, "-")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();

const refuse = (message: string): ParsedLength => ({ ok: false, message });

function measure(amount: string, spelling: string): ParsedLength {
  const unit = Object.values(UNITS).find(({ spelt }) => spelt.test(spelling));
  if (!unit) return refuse(`"${spelling}" is not a unit. Use mm, cm, m, in or ft.`);
  // Nobody means thousandths of a millimetre, so there it is the point that misleads and the comma that is plain.
  const [, separator] = amount.match(/^[1-9]\d{0,2}([.,])\d{3}$/) ?? [];
  if (separator === (unit === UNITS.mm ? "." : ",")) {
    const [whole, decimal] = [amount.replace(separator, ""), Number(amount.replace(",", "."))];
    const mark = separator === "," ? "comma" : "point";
    return refuse(`The ${mark} in ${amount} could mark thousands or decimals. Type ${whole} or ${decimal}.`);
  }
  const [, whole = 0, above, below] = amount.match(/^(?:(\d+)[ -])?(\d+)\/(\d+)$/) ?? [];
  if (Number(below) === 0) return refuse("A fraction cannot have 0 under the line.");
  const value = below
    ? Number(whole) + Number(above) / Number(below)
    : Number(amount.replace(",", separator ? "" : "."));
  return { ok: true, millimetres: value * unit.millimetres };
}

/** Reads a length as someone would type it, to 0.1 mm. It never guesses between two readings. */
export function parseLength(text: string, units: Units = "metric", bare: Unit = BARE_UNIT[units]): ParsedLength {
  const unreadable = refuse(`Type a length, such as ${EXAMPLES[units]}.`);
  const match = text.length <= MAX_CHARACTERS && plain(text).match(LENGTH);
  if (!match) return unreadable;
  const [, minus, amount, spelling = bare, inches, inchSpelling = "in"] = match;
  if (inches && !(match[3] && UNITS.ft.spelt.test(spelling) && UNITS.in.spelt.test(inchSpelling))) return unreadable;
  const [first, second] = [measure(amount, spelling), measure(inches ?? "0", "in")];
  if (!first.ok) return first;
  if (!second.ok) return second;
  return { ok: true, millimetres: tenth((minus ? -1 : 1) * (first.millimetres + second.millimetres)) };
}
