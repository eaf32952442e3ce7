import { cut, type Intervals } from "../geometry/intervals.ts";
import { clockRange, DAY, WEEKDAYS, type Weekly } from "../plan/crew.ts";

/** Days are counted from 1970-01-01, and a time by the venue's clock in minutes from that day's midnight. */
const DAY_MS = DAY * 60_000;

export const dayOf = (date: string): number => Date.parse(date) / DAY_MS;
export const dateOf = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** From 0 for Monday. */
export const weekdayOf = (day: number): number => (((day + 3) % 7) + 7) % 7;

export const firstDayOfWeek = (day: number, starts: (typeof WEEKDAYS)[number] = "mon"): number =>
  day - weekdayOf(day - WEEKDAYS.indexOf(starts));

/** How many of the minutes between two times on the clock fall in some weekly hours. */
export function minutesWithin(windows: Weekly[], from: number, to: number): number {
  const outside: Intervals = [from, to];
  for (const window of windows) {
    const [start, end] = clockRange(window.from, window.to);
    for (let day = Math.floor(from / DAY) - 1; day * DAY < to; day++) {
      if (window.days?.includes(WEEKDAYS[weekdayOf(day)]) ?? true) cut(outside, day * DAY + start, day * DAY + end);
    }
  }
  let minutes = to - from;
  for (let i = 0; i < outside.length; i += 2) minutes -= outside[i + 1] - outside[i];
  return minutes;
}
