import { clockRange, DAY, type TimeOff } from "../../plan/crew.ts";
import { dateOf, dayOf, minutesWithin } from "../calendar.ts";
import { type Figures, type Member, type Span, termKey } from "../model.ts";
import { clockName } from "../words.ts";

/** Why someone cannot work a shift whatever else they work, in words that follow their name. */
type Fitness = (member: Member, span: Span, figures: Figures) => string | undefined;

/** Whether they have a role or certificate of this name, good until the shift ends. */
export function holds({ worker, roles }: Member, name: string, { to }: Span): boolean {
  const wanted = termKey(name);
  const isGood = (expires?: string): boolean => !expires || expires >= dateOf(Math.floor((to - 1) / DAY));
  return (
    roles.includes(wanted) ||
    (worker.certificates ?? []).some(({ name, expires }) => termKey(name) === wanted && isGood(expires))
  );
}

const qualification: Fitness = (member, span) => {
  if (!member.roles.includes(span.role)) return `does not work as ${span.shift.role}`;
  const lacking = span.shift.certificates?.find((name) => !holds(member, name, span));
  return lacking && `has no current certificate for ${lacking}`;
};

const availability: Fitness = ({ worker }, { from, to }) =>
  worker.available && minutesWithin(worker.available, from, to) < to - from ? "is not available then" : undefined;

function fallsIn(off: TimeOff, { day, from, to }: Span): boolean {
  const [start, end] = clockRange(off.from, off.to);
  const [first, last] = [dayOf(off.date), dayOf(off.until ?? off.date)];
  return [day - 1, day, day + 1].some(
    (each) => each >= first && each <= last && each * DAY + start < to && each * DAY + end > from,
  );
}

const timeOff: Fitness = ({ worker }, span) =>
  worker.timeOff?.some((off) => fallsIn(off, span)) ? "has time off then" : undefined;

const curfew: Fitness = ({ worker }, span, figures) => {
  if (!worker.under18) return undefined;
  const [from, to] = [figures["curfew-from"], figures["curfew-to"]].map((hour) => clockName(Math.round(60 * hour)));
  const isLate = from !== to && minutesWithin([{ from, to }], span.from, span.to) > 0;
  return isLate ? `is under 18, and may not work between ${from} and ${to}` : undefined;
};

export const FITNESS = { qualification, availability, "time-off": timeOff, curfew };

const ALL = Object.values(FITNESS);

export const isFit = (member: Member, span: Span, figures: Figures): boolean =>
  member.roles.includes(span.role) && ALL.every((rule) => !rule(member, span, figures));
