import { InputError } from "../../plan/input-error.ts";
import { plainly } from "./scan.ts";

const WEEK_HOURS = 168;

/** A spreadsheet's scientific format, as in "3.75E+01", is spelt out. */
const figureIn = (cell: string): string =>
  plainly(cell).replace(/^\d[.,]\d+e[+-]\d\d?$/, (text) => String(Number(text.replace(",", "."))));

/** Reads "37.5", "37,5", "37:30", "37h30" and "30 hrs a week". */
export function hoursIn(cell: string): number {
  const text = figureIn(cell)
    .replace(/^(?:up to|max\.?) /, "")
    .replace(/^zero\b-?/, "0");
  const [, whole, fraction = "0", minutes = "0"] =
    text.match(
      /^(\d+)(?:[.,](\d{1,2})0*|(?::|h ?)([0-5]\d)(?::00)?)? ?(?:h|hrs?|hours?)?\.? ?(?:(?:\/ ?|per |a |p\/?)(?:w|wk|week)|weekly)?$/,
    ) ?? [];
  if (whole === undefined) throw new InputError('is not a number of hours a week, such as "37.5".');
  const hours = Math.round(100 * (Number(`${whole}.${fraction}`) + Number(minutes) / 60)) / 100;
  if (hours > WEEK_HOURS) throw new InputError("is more hours than a week has.");
  return hours;
}

/** Reads "£12.50", "12,50 €", "USD 15/hr" and "1,200.00". */
export function payIn(cell: string): number {
  const text = figureIn(cell)
    .replace(/ ?(?:(?:\/ ?|per |an |p\/?)(?:h|hr|hour)|hourly)\.?$/, "")
    .replace(/^(?:[a-z]{0,2}\p{Sc}|[a-z]{2,3}\.?) ?| ?(?:\p{Sc}|(?!day)[a-z]{3}|kr\.?)$/gu, "");
  if (/^\d{1,3}[.,]\d{3}$/.test(text) && !text.endsWith("0")) {
    throw new InputError("could have a decimal mark or a mark for thousands. Write it with two decimals.");
  }
  const [, whole, fraction = "0"] =
    text.match(/^(\d{1,6})(?:[.,](\d{1,2}|\d{4,}))?$/) ?? text.match(/^(\d{1,3}[., ']\d{3})[.,](\d\d)$/) ?? [];
  if (whole === undefined) throw new InputError('is not pay for an hour, such as "12.50".');
  return Number(Number(`${whole.replace(/\D/, "")}.${fraction}`).toFixed(4));
}
