import { minutesWithin } from "../crew/calendar.ts";
import { termKey } from "../crew/model.ts";
import { clockRange, DAY, type Shift, type Weekly, type Worker } from "../plan/crew.ts";
import { changedFields, same } from "../plan/patch.ts";

/** For each field, why a change to it could win a pass on paper. The type makes a new field say so too. */
type Judges<T> = { [Field in keyof T]-?: (before: T, after: T) => string | false | undefined };

const harmless = (): undefined => undefined;

const inAWeek = (hours: Weekly[]): number => minutesWithin(hours, 0, 7 * DAY);
const isWithin = (some: Weekly[], all: Weekly[]): boolean => inAWeek([...some, ...all]) === inAWeek(all);
const isAmong = (some: string[] = [], all: string[] = []): boolean =>
  some.every((word) => all.map(termKey).includes(termKey(word)));

const ALWAYS: Weekly[] = [{}];
const NEVER = "9999-12-31";

const WORKER: Judges<Worker> = {
  id: harmless,
  name: harmless,
  email: harmless,
  notes: harmless,
  prefers: harmless,
  roles: (before, after) => !isAmong(after.roles, before.roles) && "They would count as qualified for another role.",
  certificates: ({ certificates: held = [] }, { certificates = [] }) =>
    certificates.some(
      ({ name, expires = NEVER }) =>
        !held.some((old) => termKey(old.name) === termKey(name) && (old.expires ?? NEVER) >= expires),
    ) && "They would count as holding a certificate that they now lack, or for longer.",
  contractedHours: (before, after) =>
    (after.contractedHours ?? 0) < (before.contractedHours ?? 0) && "They would be owed fewer hours.",
  maxHours: (before, after) =>
    (after.maxHours ?? Infinity) > (before.maxHours ?? Infinity) && "They could be given more hours.",
  payRate: (before, after) => (after.payRate ?? 0) < (before.payRate ?? 0) && "Their shifts would seem to cost less.",
  under18: (before, after) => before.under18 && !after.under18 && "The limits for under-18s would no longer apply.",
  available: (before, after) =>
    !isWithin(after.available ?? ALWAYS, before.available ?? ALWAYS) && "They would count as available at more times.",
  timeOff: ({ timeOff = [] }, after) =>
    timeOff.some((old) => !after.timeOff?.some((kept) => same(kept, old))) && "They could be put to work in time off.",
  avoids: (before, after) =>
    !isWithin(before.avoids ?? [], after.avoids ?? []) && "Hours that they avoid would no longer be noted.",
};

function ofHours(before: Shift, after: Shift): string | false {
  const [[from, to], [start, end]] = [before, after].map((shift) => clockRange(shift.start, shift.end));
  return (before.date !== after.date || start > from || end < to) && "Some of its hours would no longer need staff.";
}

const SHIFT: Judges<Shift> = {
  id: harmless,
  at: ({ at }) => at && "Where it stood would no longer need staff.",
  date: ofHours,
  start: ofHours,
  end: ofHours,
  role: (before, after) => termKey(before.role) !== termKey(after.role) && "It would no longer ask for that role.",
  headcount: (before, after) => after.headcount < before.headcount && "It would count as full with fewer people.",
  certificates: (before, after) =>
    !isAmong(before.certificates, after.certificates) && "It would no longer ask for a certificate.",
  breakMinutes: (before, after) =>
    (after.breakMinutes ?? 0) > (before.breakMinutes ?? 0) && "Less of it would count as work.",
};

function judged<T extends object>(judges: Judges<T>, before: T, after: T): string | undefined {
  const reasons = changedFields(before, after).flatMap((field) => judges[field as keyof T](before, after) || []);
  return [...new Set(reasons)].join(" ") || undefined;
}

export const workerWeakening = (before: Worker, after: Worker): string | undefined => judged(WORKER, before, after);

export const shiftWeakening = (before: Shift, after?: Shift): string | undefined =>
  after ? judged(SHIFT, before, after) : "Its places would no longer need filling.";
