import { cut, type Intervals } from "../../geometry/intervals.ts";
import { clockRange, DAY, WEEKDAYS, type Weekly } from "../../plan/crew.ts";
import { groupsOf } from "../../plan/groups.ts";
import { InputError } from "../../plan/input-error.ts";
import { plainly, type Reader, scan, TO, token } from "./scan.ts";
import { HOURS_READERS, type Hours, hoursOf } from "./times.ts";

type Weekday = (typeof WEEKDAYS)[number];

export const WEEKDAY = String.raw`(?:mon|tue|tues|wed|weds|wednes|thu|thur|thurs|fri|sat|satur|sun)(?:days?)?\b\.?`;
const DAY_WORD = `(?:${WEEKDAY}|mo|tu|we|th|fr|sa|su|m|w|f)`;

/** From 0 for Monday, for a word that is known to be a day's. */
export const weekdayIn = (word: string): number => WEEKDAYS.findIndex((day) => day.startsWith(word.slice(0, 2)));

const daysFrom = (first: number, last: number): Weekday[] =>
  WEEKDAYS.filter((_, day) => (day - first + 7) % 7 <= (last - first + 7) % 7);

type Token = { days: Weekday[] } | { hours: Hours } | "not" | "and" | "end";

const READERS: Reader<Token>[] = [
  [
    token(`(${DAY_WORD})${TO}(${DAY_WORD})`),
    ([, first, last]) => ({ days: daysFrom(weekdayIn(first), weekdayIn(last)) }),
  ],
  [token(DAY_WORD), ([day]) => ({ days: [WEEKDAYS[weekdayIn(day)]] })],
  [token("week ?days?"), () => ({ days: daysFrom(0, 4) })],
  [token("week ?ends?"), () => ({ days: daysFrom(5, 6) })],
  [token("24/7|(?:every|any) ?day|all week|daily|7 days(?: a week)?"), () => ({ days: [...WEEKDAYS] })],
  ...HOURS_READERS,
  [token("any|all|always|flexible|open|full"), () => ({ days: [...WEEKDAYS] })],
  [token("not|no|never|except|excluding|apart from|but"), () => "not"],
  [token("and|&|\\+"), () => "and"],
  [token(";"), () => "end"],
  [token("[ ,/:().-]|only|on|or|in the|every|from|fully|available|availability"), () => undefined],
];

/** Hours belong to the days before them, unless they come first: "Mon 9-5, Sat" or "9-5 Mon, 10-2 Sat". */
function windowsOf(tokens: Token[]): Weekly[] {
  const groups: { days: Weekday[]; hours: Hours[]; lead: string }[] = [];
  let last: string | undefined;
  for (const each of tokens) {
    const group = groups.at(-1);
    if (typeof each === "string") {
      // "Evenings and weekends" is two things, and "weekend mornings and evenings" is one.
      if (group?.days.length === 0) last = "and";
      continue;
    }
    const kind = "days" in each ? "days" : "hours";
    if (!group || (kind === group.lead ? last !== kind && last !== "and" : last === "and")) {
      groups.push({ days: [], hours: [], lead: kind });
    }
    const { days, hours } = groups[groups.length - 1];
    if ("days" in each) days.push(...each.days);
    else hours.push(each.hours);
    last = kind;
  }
  return groups.flatMap(({ days, hours }) =>
    (hours.length > 0 ? hours : [{}]).map((each) => ({ ...(days.length > 0 && { days }), ...each })),
  );
}

/** One window for each set of hours, with its days in order. */
export function merged(windows: Weekly[]): Weekly[] {
  return [...groupsOf(windows, ({ from, to }) => `${from}-${to}`).values()].map((alike) => {
    const days = WEEKDAYS.filter((day) => alike.some(({ days }) => days?.includes(day) ?? true));
    const { days: _, ...hours } = alike[0];
    return { ...(days.length < 7 && { days }), ...hours };
  });
}

/** The parts of a day that none of the windows covers, in minutes. */
function outside(windows: Weekly[], day: number): Intervals {
  const left: Intervals = [0, DAY];
  for (const { days, from, to } of windows) {
    const [start, end] = clockRange(from, to);
    for (const back of [0, 1]) {
      if (days?.includes(WEEKDAYS[(day + 7 - back) % 7]) ?? true) cut(left, start - back * DAY, end - back * DAY);
    }
  }
  return left;
}

/** The hours of `windows` that are in none of `excluded`. */
export function without(windows: Weekly[], excluded: Weekly[]): Weekly[] {
  if (excluded.length === 0) return merged(windows);
  const left = WEEKDAYS.flatMap((name, day) => {
    const [closed, open] = [outside(windows, day), outside(excluded, day)];
    for (let i = 0; i < closed.length; i += 2) cut(open, closed[i], closed[i + 1]);
    return open.flatMap((from, i) =>
      i % 2 === 0 && open[i + 1] > from ? { days: [name], ...hoursOf(from, open[i + 1]) } : [],
    );
  });
  return merged(left);
}

export const ANY_TIME: Weekly[] = [{}];

/** Reads hours of the week as people type them: "Mon–Fri 9-5; Sat am", "weekdays after 1pm", "not Sundays". */
export function weeklyIn(cell: string): Weekly[] {
  const advice = 'could not be read as days and hours. Write them like "Mon-Fri 9:00-17:00; Sat".';
  const [included, excluded]: Token[][][] = [[[]], []];
  let clause = included[0];
  for (const each of scan(plainly(cell), READERS, advice)) {
    if (each === "not" || each === "end") {
      clause = [];
      (each === "not" ? excluded : included).push(clause);
    } else clause.push(each);
  }
  const [some, none] = [included.flatMap(windowsOf), excluded.flatMap(windowsOf)];
  // "Sundays not available" ends in a "not" that has nothing after it, and must not read as "Sundays".
  const dangles = excluded.length > 0 && windowsOf(excluded[excluded.length - 1]).length === 0;
  if (dangles || some.length + none.length === 0) throw new InputError(advice);
  return without(some.length > 0 ? some : ANY_TIME, none);
}
