import { WEEKDAYS, type Weekly, type Worker } from "../../plan/crew.ts";
import { InputError } from "../../plan/input-error.ts";
import { countIn, fold, isEmail, listIn, oneLine, saysNothing, wholly, yesOrNo } from "../sheets/cells.ts";
import { hoursIn, payIn } from "./amounts.ts";
import { type Certificate, certificateNamedBy, certificatesIn, expiryIn, heldIn } from "./certificates.ts";
import { DATE, type Dating, dateIn, hasYear } from "./dates.ts";
import type { CrewField } from "./fields.ts";
import { plainly } from "./scan.ts";
import { timeOffIn } from "./time-off.ts";
import { ANY_TIME, merged, WEEKDAY, weekdayIn, weeklyIn, without } from "./weekly.ts";

/** What a row says of someone. It says nothing of a field that it leaves out. */
export type Said = Pick<Worker, "name"> & Partial<Omit<Worker, "id">>;

/** Reads each filled cell of a field. A cell that cannot be read is reported, and gives nothing. */
export type CellReader = <T>(field: CrewField, read: (text: string, heading: string) => T) => T[];

const ADULT_AGE = 18;
const WHOLE_DATE = new RegExp(`^${DATE}$`);
const HOLDS_DATE = new RegExp(DATE);
const DAY_IN_HEADING = new RegExp(`\\b${WEEKDAY}`);
const OFF = wholly("|off|day off|unavailable|not available|none|never|n a|na");

function answerIn(text: string): boolean {
  const answer = yesOrNo(text) ?? (saysNothing(text) ? false : undefined);
  if (answer === undefined) throw new InputError("is not yes or no.");
  return answer;
}

function isMinor(text: string, dating: Dating): boolean {
  const age = countIn(text);
  if (age !== undefined && age < 120) return age < ADULT_AGE;
  const words = plainly(text);
  if (/^(under|u|<) ?18$|^(over 18|18 ?\+|adult)$/.test(words)) return /^[u<]/.test(words);
  if (!WHOLE_DATE.test(words) || !hasYear(words)) throw new InputError("is not an age or a date of birth.");
  if (!dating.near) throw new InputError("is a date of birth, and the plan has no shift on which to take their age.");
  const born = dateIn(words, dating);
  // A year of two digits that is still to come was in the last century.
  return born <= dating.near && `${Number(born.slice(0, 4)) + ADULT_AGE}${born.slice(4)}` > dating.near;
}

function emailIn(text: string): string {
  const email = text.replace(/^mailto:/i, "");
  if (!isEmail(email)) throw new InputError("is not an email address.");
  return email;
}

/** From a column for each day. Beside nothing but days off, an empty cell is a day on which they can work. */
function daysIn(read: CellReader): Weekly[] | undefined {
  const days = read("day", (text, heading) => {
    const [word] = plainly(heading).match(DAY_IN_HEADING) ?? [];
    if (!word) throw new InputError("is under a heading that names no day of the week.");
    const isOff = yesOrNo(text) === false || (!yesOrNo(text) && OFF.test(fold(text)));
    const hours = isOff ? [] : yesOrNo(text) || fold(text) === "available" ? ANY_TIME : weeklyIn(text);
    return { days: [WEEKDAYS[weekdayIn(word)]], hours };
  });
  const windows = days.flatMap(({ days, hours }) => hours.map((each) => ({ ...each, days })));
  if (windows.length > 0) return windows;
  return days.length > 0
    ? without(
        ANY_TIME,
        days.map(({ days }) => ({ days })),
      )
    : undefined;
}

function availabilityIn(read: CellReader, dating: Dating): Pick<Said, "available" | "timeOff"> {
  const stated = read("available", (text) => {
    if (yesOrNo(text) === false || /^(none|never|unavailable|not available)$/.test(fold(text))) return [[]];
    return saysNothing(text) ? [] : [yesOrNo(text) ? ANY_TIME : weeklyIn(text)];
  }).flat();
  const days = daysIn(read);
  const isNone = (text: string): boolean => saysNothing(text) || yesOrNo(text) === false;
  const hasDates = (text: string): boolean => HOLDS_DATE.test(plainly(text));
  const never = read("unavailable", (text) => (isNone(text) || hasDates(text) ? [] : weeklyIn(text))).flat();
  const timeOff = [
    ...read("timeOff", (text) => (isNone(text) ? [] : timeOffIn(text, dating))),
    ...read("unavailable", (text) => (hasDates(text) ? timeOffIn(text, dating) : [])),
  ].flat();
  const windows = days ? [...stated, days] : stated;
  return {
    available:
      windows.length + never.length > 0 ? without(windows.length > 0 ? windows.flat() : ANY_TIME, never) : undefined,
    timeOff: timeOff.length > 0 ? timeOff : undefined,
  };
}

function certificatesOf(read: CellReader, dating: Dating): Certificate[] {
  const listed = read("certificates", (text) =>
    saysNothing(text) || yesOrNo(text) === false ? [] : certificatesIn(text, dating),
  ).flat();
  const expiries = read("expiry", (text) => expiryIn(text, dating));
  const headed = read("certificate", (text, heading) => {
    const held = heldIn(text, dating);
    return held ? [{ name: certificateNamedBy(heading), ...held }] : [];
  }).flat();
  // Columns may come in pairs: a certificate, and when it expires. Otherwise the earliest date holds for all.
  const [earliest] = expiries
    .filter(({ expires }) => expires)
    .sort((a, b) => (`${a.expires}` < `${b.expires}` ? -1 : 1));
  const dated = listed.map((each, i) => ({ ...(expiries.length === listed.length ? expiries[i] : earliest), ...each }));
  const byName = new Map<string, Certificate>();
  for (const each of [...dated, ...headed]) byName.set(fold(each.name), { ...byName.get(fold(each.name)), ...each });
  return [...byName.values()];
}

/** Everything on a row but the name. */
export function detailsIn(read: CellReader, dating: Dating): Omit<Said, "name"> {
  const stated = <T>(field: CrewField, parse: (text: string) => T): T[] =>
    read(field, (text) => (saysNothing(text) ? [] : [parse(text)])).flat() as T[];
  const liking = (field: CrewField): Weekly[] | undefined => {
    const windows = stated(field, weeklyIn).flat();
    return windows.length > 0 ? merged(windows) : undefined;
  };
  const minor = [
    ...read("under18", (text) =>
      /18/.test(text) || (countIn(text) ?? 0) > 1 ? isMinor(text, dating) : answerIn(text),
    ),
    ...stated("adult", (text) => !answerIn(text)),
    ...stated("age", (text) => isMinor(text, dating)),
  ];
  const details = {
    email: stated("email", emailIn)[0],
    roles: [
      ...stated("roles", (text) => listIn(text.replace(/\/| \+ /g, ";"))).flat(),
      ...read("role", (text, heading) => (answerIn(text) ? [oneLine(heading)] : [])).flat(),
    ],
    certificates: certificatesOf(read, dating),
    contractedHours: stated("contractedHours", hoursIn)[0],
    maxHours: stated("maxHours", hoursIn)[0],
    payRate: stated("payRate", payIn)[0],
    under18: minor.length > 0 ? minor.includes(true) : undefined,
    ...availabilityIn(read, dating),
    prefers: liking("prefers"),
    avoids: liking("avoids"),
    notes: stated("notes", (text) => text).join("\n") || undefined,
  };
  return Object.fromEntries(Object.entries(details).filter(([, value]) => value !== undefined));
}
