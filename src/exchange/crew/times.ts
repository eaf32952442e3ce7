import { clockName } from "../../crew/words.ts";
import { DAY, type Weekly } from "../../plan/crew.ts";
import { InputError } from "../../plan/input-error.ts";
import { type Reader, TO, token } from "./scan.ts";

export type Hours = Pick<Weekly, "from" | "to">;

const NOON = DAY / 2;
const CLOCK = String.raw`(?:noon|midday|midnight|\d{1,2}(?:[:.h]?\d\d)?(?::00)?(?: ?[ap]\.?m\b\.?|[ap]\b|h\b)?)`;

/** `sure` is false for a time such as "5" or "9:30", which could be in either half of the day. */
function clockIn(text: string): { minutes: number; sure: boolean } {
  const match = text.match(/^(\d{1,2}?)(?:[:.h]?(\d\d))?(?::00)?(?: ?([ap])\.?m?\.?|(h))?$/);
  if (!match) return { minutes: text === "midnight" ? 0 : NOON, sure: true };
  const [, hour, minute = "0", half, isHour] = match;
  if (Number(minute) > 59 || 60 * Number(hour) + Number(minute) > (half ? NOON + 59 : DAY)) {
    throw new InputError(`has "${text}", which is not a time of day.`);
  }
  const minutes = 60 * Number(hour) + Number(minute);
  if (half) return { minutes: (minutes % NOON) + (half === "p" ? NOON : 0), sure: true };
  return { minutes: minutes % DAY, sure: Number(hour) > 12 || hour.startsWith("0") || Boolean(isHour) };
}

const eitherHalf = (text: string): InputError =>
  new InputError(`has "${text}", which could be in the morning or the evening. Add am or pm.`);

/** The first time after `start` at which a twelve-hour clock shows `minutes`. */
const next = (minutes: number, start: number): number => start + ((minutes - start + DAY) % NOON || NOON);

/** "9-5" is a day's work and "2-10" a late one, but "6-10" could be either. */
function rangeIn(text: string, from: string, to: string): Hours {
  const [start, end] = [clockIn(from), clockIn(to)];
  const hasHalf = (time: string): boolean => /[ap]|noon|midnight/.test(time);
  if (start.sure && hasHalf(from) && !end.sure) return hoursOf(start.minutes, next(end.minutes, start.minutes));
  if (!start.sure && hasHalf(to)) return hoursOf(next(start.minutes, end.minutes) + NOON, end.minutes);
  if (start.sure || end.sure) {
    const isDay = !end.sure && start.minutes < NOON && end.minutes <= start.minutes;
    return hoursOf(start.minutes, end.minutes + (isDay ? NOON : 0));
  }
  const [hour, rising] = [Math.floor(start.minutes / 60), end.minutes > start.minutes];
  if (hour <= 5 ? !rising : hour <= 7 && rising && end.minutes < NOON) throw eitherHalf(text);
  const begins = start.minutes + (hour <= 5 ? NOON : 0);
  return hoursOf(begins, next(end.minutes, begins));
}

/** "After 4" is in the afternoon and "after 10" in the morning. `doubtful` holds the hours that could be either. */
function loneTime(text: string, time: string, [first, last]: [number, number]): number {
  const { minutes, sure } = clockIn(time);
  const hour = Math.floor(minutes / 60);
  if (!sure && hour >= first && hour <= last) throw eitherHalf(text);
  return !sure && hour < first ? minutes + NOON : minutes;
}

/** From minutes after midnight. Midnight itself is left out, as the plan file leaves it. */
export const hoursOf = (from: number, to: number): Hours => ({
  ...(from % DAY > 0 && { from: clockName(from) }),
  ...(to % DAY > 0 && { to: clockName(to) }),
});

const PARTS_OF_DAY: [words: string, hours: Hours][] = [
  ["mornings?|am", { from: "06:00", to: "12:00" }],
  ["afternoons?", { from: "12:00", to: "18:00" }],
  ["evenings?|eves?", { from: "18:00" }],
  ["pm", { from: "12:00" }],
  ["(?:over)?nights?", { from: "22:00", to: "06:00" }],
  ["(?:all|full|whole) day|any ?times?|(?:all|any) hours", {}],
];

/** Reads "9-5", "7.30am to 3pm", "after 13:00", "until noon" and "mornings". */
export const HOURS_READERS: Reader<{ hours: Hours }>[] = [
  [
    token(`(?:from |between )?(${CLOCK})(?:${TO}| and )(${CLOCK})`),
    ([text, from, to]) => ({ hours: rangeIn(text, from, to) }),
  ],
  [
    token(`(?:after|from) (${CLOCK})|(${CLOCK})(?: ?\\+| onwards?|${TO}(?:close|late))`),
    ([text, after, onwards]) => ({ hours: hoursOf(loneTime(text, after ?? onwards, [6, 8]), 0) }),
  ],
  [
    token(`(?:before|until|till?|up to) (${CLOCK})`),
    ([text, time]) => ({ hours: hoursOf(0, loneTime(text, time, [7, 11])) }),
  ],
  ...PARTS_OF_DAY.map(([words, hours]): Reader<{ hours: Hours }> => [token(words), () => ({ hours })]),
];
