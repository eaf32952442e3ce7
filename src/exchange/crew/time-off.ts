import type { TimeOff } from "../../plan/crew.ts";
import { InputError } from "../../plan/input-error.ts";
import { DATE, DAY_OF_MONTH, type Dating, dateIn, hasYear, MONTH, YEAR } from "./dates.ts";
import { plainly, type Reader, scan, TO, token } from "./scan.ts";
import { HOURS_READERS, type Hours } from "./times.ts";
import { WEEKDAY } from "./weekly.ts";

const LONE_DAY = `(?:${WEEKDAY},? )?${DAY_OF_MONTH}`;
const AND = "(?:, ?| and | ?& ?)";

/** "13-14 March", "9, 11 March" and "March 13-14" name their month once. This gives it to every day. */
const SHARED_AFTER = new RegExp(
  String.raw`(?<![\d/:.-]|${MONTH} )((?:${LONE_DAY}(?:${TO}|${AND})){1,31})(?=${LONE_DAY}((?: of)? ${MONTH}${YEAR}?|/\d\d?(?:/\d{2,4})?(?![\d-])))`,
  "g",
);
const SHARED_BEFORE = new RegExp(
  String.raw`(?<!\d(?:st|nd|rd|th)?[ -]?)(${MONTH} )(${DAY_OF_MONTH}(?:(?:${TO}|${AND})${DAY_OF_MONTH}(?![:/.]\d| ?[ap]m)){1,31})(,? \d{4})?`,
  "g",
);
const EACH_DAY = new RegExp(DAY_OF_MONTH, "g");
const spelledOut = (text: string): string =>
  text
    .replace(SHARED_BEFORE, (_, month, days, year = "") => days.replace(EACH_DAY, (day: string) => month + day + year))
    .replace(SHARED_AFTER, (_, days, month) => days.replace(EACH_DAY, (day: string) => day + month));

type Token = { first: string; last?: string } | { hours: Hours };

const READERS: Reader<Token>[] = [
  [token(`(?:from (?=${DATE}${TO}))?(${DATE})(?:${TO}(${DATE}))?`), ([, first, last]) => ({ first, last })],
  ...HOURS_READERS,
  [
    token(
      "[ ,;:()&.]|- |and|on|off|away|only|inclusive|(?:annual |study |sick )?leave|holidays?|vacation|pto|sick|training|exams?|wedding|dentist|doctor|appointment",
    ),
    () => undefined,
  ],
];

function daysOf(first: string, last: string | undefined, dating: Dating): TimeOff {
  if (!last) return { date: dateIn(first, dating) };
  // An end with no year takes it from the other.
  const date = dateIn(first, hasYear(last) ? { ...dating, near: dateIn(last, dating) } : dating);
  const until = dateIn(last, { ...dating, near: date });
  if (until < date) throw new InputError(`has time off that ends on ${until}, before it starts on ${date}.`);
  return until === date ? { date } : { date, until };
}

/** Reads "9 March", "13–14 Mar 2027", "2027-03-09 to 2027-03-12; 15/3 14:00-18:00". */
export function timeOffIn(cell: string, dating: Dating): TimeOff[] {
  const advice = 'could not be read as dates. Write them like "9 March 2027; 13-14 March 2027 9:00-13:00".';
  const found: TimeOff[] = [];
  let days: TimeOff | undefined;
  for (const each of scan(spelledOut(plainly(cell)), READERS, advice)) {
    if ("first" in each) {
      days = daysOf(each.first, each.last, dating);
      found.push(days);
    } else if (days) {
      if (found.at(-1) === days) found.pop();
      found.push({ ...days, ...each.hours });
    } else throw new InputError(advice);
  }
  if (found.length === 0) throw new InputError(advice);
  return found;
}
