import type { Worker } from "../../plan/crew.ts";
import { InputError } from "../../plan/input-error.ts";
import { fold, listIn, oneLine, saysNothing, wholly, yesOrNo } from "../sheets/cells.ts";
import { DATE, type Dating, dateIn, hasYear, lastDayOf, MONTH, monthIn } from "./dates.ts";
import { plainly } from "./scan.ts";

export type Certificate = NonNullable<Worker["certificates"]>[number];

const MONTH_OF_YEAR = String.raw`(?:${MONTH}[ -]?|(?:0?[1-9]|1[0-2])[/.-])20\d\d(?!\d)`;
const EXPIRY_WORDS = String.raw`exp(?:ir\w+)?\.?(?: date| on)?|valid(?: until| till?| to| through)?|until|till?|renew\w*(?: due| date| by)?|due`;
const WHOLE_DATE = new RegExp(`^(?:yes\\W+)?(?:(?:${EXPIRY_WORDS}):? )?(?:(${MONTH_OF_YEAR})|(${DATE}))\\)?$`);
const ANY_DATE = new RegExp(`(?<![\\p{L}\\d])(?:${MONTH_OF_YEAR}|${DATE})`, "giu");
const TRAILING_WORDS = new RegExp(`(?:^|[ (,:–—-]+)(?:(?:${EXPIRY_WORDS})[ :]*)?$`, "i");
const LASTING = wholly("never|no expiry|does not expire|doesnt expire|permanent|lifetime|valid|current|held");
const NOT_HELD = /\b(expired|lapsed|pending|booked|revoked|in progress|needed|not yet)\b/i;

/** The last day on which it is good, or nothing if it does not expire. One that gives a month is good to its end. */
export function expiryIn(cell: string, dating: Dating): Pick<Certificate, "expires"> {
  if (saysNothing(cell) || LASTING.test(fold(cell))) return {};
  const [, month, date] = plainly(cell).match(WHOLE_DATE) ?? [];
  if (month) return { expires: lastDayOf(monthIn(month) || Number.parseInt(month, 10), Number(month.slice(-4))) };
  if (date && hasYear(date)) return { expires: dateIn(date, dating) };
  throw new InputError('needs an expiry date with its day, month and year, such as "28 February 2027".');
}

/** The certificate that a heading such as "First aid expiry" is about. */
export const certificateNamedBy = (heading: string): string =>
  oneLine(heading.replace(/\([^()]*\)|[?*]/g, ""))
    .replace(TRAILING_WORDS, "")
    .replace(/^has | cert(ificate|ification)?\.?$/gi, "") || oneLine(heading);

/** For a cell under one certificate's heading: a tick, or when it expires. Undefined if they do not hold it. */
export function heldIn(cell: string, dating: Dating): Pick<Certificate, "expires"> | undefined {
  if (saysNothing(cell) || yesOrNo(cell) === false || (NOT_HELD.test(cell) && !/\d/.test(cell))) return undefined;
  return yesOrNo(cell) ? {} : expiryIn(cell, dating);
}

/** Reads "Keyholder; First aid (expires 28 Feb 2027)". One that is said to be expired or pending is not held. */
export function certificatesIn(cell: string, dating: Dating): Certificate[] {
  // Dates are set aside first, because they may hold commas. U+FFFF is not a character, so no name holds it.
  const dates: string[] = [];
  const marked = cell.replace(ANY_DATE, (date) => `\uffff${dates.push(date) - 1}\uffff`);
  const found: Certificate[] = [];
  for (const part of listIn(marked.replaceAll(" / ", ";"))) {
    const [before, index, after = ""] = part.split("\uffff");
    const name = before.replace(TRAILING_WORDS, "");
    if (index === undefined && NOT_HELD.test(part)) continue;
    if (/[\p{L}\d]/u.test(after) || /\b(exp|expir\w+|until|20\d\d)\b/i.test(name) || (!name && found.length === 0)) {
      throw new InputError('could not be read. Write it like "Keyholder; First aid (expires 28 February 2027)".');
    }
    const expiry = index === undefined ? {} : expiryIn(dates[Number(index)], dating);
    // In "First aid, expires 2027-02-28", the date is for the name before the comma.
    found.push({ name: name || (found.pop() as Certificate).name, ...expiry });
  }
  return found;
}
