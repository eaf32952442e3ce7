import { dateOf, dayOf, weekdayOf } from "../../crew/calendar.ts";
import { DAY_NAMES, MONTHS } from "../../crew/words.ts";
import { InputError } from "../../plan/input-error.ts";
import { plainly } from "./scan.ts";
import { WEEKDAY, weekdayIn } from "./weekly.ts";

export type DateOrder = "day-first" | "month-first";

/** What a date needs besides its own text. */
export interface Dating {
  /** For a date such as 03/04/2027. */
  order?: DateOrder;
  /** A date with no year is the one nearest to this, and ages are taken on it. */
  near?: string;
}

/** A date that reads two ways, which `Dating.order` would settle. */
export class AmbiguousDate extends InputError {}

export const MONTH = String.raw`(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])\.?`;
export const DAY_OF_MONTH = String.raw`\d{1,2}(?:st|nd|rd|th)?(?!\d)`;
/** Two digits are a year only if they do not start a time, as in "9 March 14:00", or the next date. */
export const YEAR = String.raw`(?:(?:,? |[-/])?(?:19|20)\d\d(?!\d)|(?: '?|[-/])\d\d(?![\d:a-z]|\.\d| ?[ap]m| ?-| to | ${MONTH}))`;
const MIDNIGHT = String.raw`(?:[ t]0?0:00(?::00(?:\.0+)?)?z?(?! ?-| to )| 12:00(?::00)? am(?! ?-| to ))?`;
const SPELLINGS = [
  String.raw`\d{4}[-/.]\d{1,2}[-/.]\d{1,2}`,
  String.raw`(?:19|20)\d\d[01]\d[0-3]\d`,
  String.raw`\d{1,2}(?:/\d{1,2}/|-\d{1,2}-|\. ?\d{1,2}\. ?)(?:\d{4}|\d\d)`,
  String.raw`${DAY_OF_MONTH}(?:\.? | of |[-/])?${MONTH}${YEAR}?`,
  `${MONTH}[ -]?${DAY_OF_MONTH}${YEAR}?`,
  String.raw`\d{1,2}/\d{1,2}(?![\d/])|\d{1,2}\.\d{1,2}\.`,
  String.raw`[2-6]\d{4}`,
];
/** A date in any usual spelling, in text from `plainly`. It captures nothing. */
export const DATE = String.raw`(?:${WEEKDAY},? )?(?:${SPELLINGS.join("|")})(?!\d)${MIDNIGHT}`;

/** Day 0 of a spreadsheet's dates. */
const SERIAL_ZERO = dayOf("1899-12-30");

export const monthIn = (text: string): number =>
  MONTHS.findIndex((month) => text.includes(month.slice(0, 3).toLowerCase())) + 1;

/** Which comes first in a list's dates, if some can be read one way only and none the other way only. */
export function orderShownBy(cells: string[]): DateOrder | undefined {
  const pattern = /(?<![\d/.:-])(\d\d?)(?:\/(\d\d?)(?!\d)|-(\d\d?)-\d\d|\.(\d\d?)\.)/g;
  const orders = new Set<DateOrder>();
  for (const cell of cells) {
    for (const [, first, ...seconds] of plainly(cell).matchAll(pattern)) {
      const second = Number(seconds.find(Boolean));
      if (Number(first) > 12 !== second > 12) orders.add(second > 12 ? "month-first" : "day-first");
    }
  }
  return orders.size === 1 ? [...orders][0] : undefined;
}

type Parts = [day: number, month: number, year?: number];

function partsOf(text: string, order?: DateOrder): Parts {
  const digits = (text.match(/^(\d{4})(\d\d)(\d\d)/)?.slice(1) ?? text.match(/\d+/g) ?? []).map(Number);
  const [a, b, c] = digits;
  if (monthIn(text)) return [a, monthIn(text), b];
  if (a > 9999) return partsOf(dateOf(SERIAL_ZERO + a));
  if (a > 999) return [c, b, a];
  // Nobody writes the month first with full stops.
  if (a > 12 || a === b || (b <= 12 && (order === "day-first" || (!order && text.includes("."))))) return [a, b, c];
  if (b > 12 || order) return [b, a, c];
  const readings = `${a} ${MONTHS[b - 1]} or ${b} ${MONTHS[a - 1]}`;
  if (a > 0 && b > 0)
    throw new AmbiguousDate(`has "${text}", which could be ${readings}. Say which comes first in dates.`);
  return [a, b, c];
}

/** Undefined if there is no such day. */
function dayAt(day: number, month: number, year: number): number | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && day > 0 ? dayOf(date.toISOString()) : undefined;
}

export const hasYear = (text: string): boolean => partsOf(bare(text), "day-first")[2] !== undefined;

const LEADING_WEEKDAY = new RegExp(`^${WEEKDAY},? `);
const bare = (text: string): string => text.replace(LEADING_WEEKDAY, "").replace(/[ t]\d+:00.*/, "");

/** A match of `DATE`, as the plan writes it. */
export function dateIn(text: string, { order, near }: Dating): string {
  const [day, month, year] = partsOf(bare(text), order);
  if (year === undefined && !near) throw new InputError(`has "${text}", with no year. Add the year.`);
  const around = Number(near?.slice(0, 4));
  const years = year === undefined ? [around, around + 1, around - 1] : [year < 100 ? 2000 + year : year];
  const away = (each: number): number => Math.abs(each - dayOf(near ?? ""));
  const [found] = years.flatMap((each) => dayAt(day, month, each) ?? []).sort((a, b) => away(a) - away(b));
  if (found === undefined) throw new InputError(`has "${text}", which is not a date.`);
  if (LEADING_WEEKDAY.test(text) && weekdayIn(text) !== weekdayOf(found)) {
    throw new InputError(`has "${text}", but ${dateOf(found)} is a ${DAY_NAMES[weekdayOf(found)]}.`);
  }
  return dateOf(found);
}

export const lastDayOf = (month: number, year: number): string =>
  new Date(Date.UTC(year, month, 0)).toISOString().slice(0, 10);
