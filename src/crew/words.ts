import { capitalised, counted } from "../audit/words.ts";
import { DAY, type Shift, type TimeOff, type Weekly } from "../plan/crew.ts";
import { dayOf, weekdayOf } from "./calendar.ts";

// Spelt out here because `Intl` words dates differently from one engine to the next, and findings are hashed.
export const DAY_NAMES = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
export const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);

/** "Thursday 11 March". */
export function dayName(day: number): string {
  const date = new Date(day * DAY * 60_000);
  return `${DAY_NAMES[weekdayOf(day)]} ${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]}`;
}

/** "08:30", from minutes on the clock. */
export const clockName = (minutes: number): string => new Date(minutes * 60_000).toISOString().slice(11, 16);

/** "9 hours", "7.5 hours", "20 minutes". */
export const duration = (minutes: number): string =>
  minutes < 60 ? counted(Math.round(minutes), "minute") : counted(Math.round(minutes / 0.6) / 100, "hour");

/** "Vaccinator, Thursday 11 March, 08:00–14:00". */
export const shiftName = ({ role, date, start, end }: Shift): string =>
  `${role}, ${dayName(dayOf(date))}, ${start}–${end}`;

const hoursName = ({ from, to }: Weekly): string => (from || to ? `, ${from ?? "00:00"}–${to ?? "24:00"}` : "");

/** "Mon, Tue, 07:00–15:00". */
export const weeklyName = (hours: Weekly): string =>
  `${hours.days?.map(capitalised).join(", ") ?? "Every day"}${hoursName(hours)}`;

/** "Saturday 13 March to Sunday 14 March". */
export const timeOffName = (off: TimeOff): string =>
  [...new Set([off.date, off.until ?? off.date])].map((date) => dayName(dayOf(date))).join(" to ") + hoursName(off);

/** From hundredths. */
export const money = (cents: number, currency?: string): string =>
  `${(cents / 100).toFixed(2)}${currency ? ` ${currency}` : ""}`;
