import { dateOf, dayOf, firstDayOfWeek, weekdayOf } from "../../crew/calendar.ts";
import { presentOf, todayAt } from "../../crew/today.ts";
import { DATE, dateIn } from "../../exchange/crew/dates.ts";
import { plainly } from "../../exchange/crew/scan.ts";
import { WEEKDAY, weekdayIn } from "../../exchange/crew/weekly.ts";
import { InputError, quoted } from "../../plan/input-error.ts";
import type { Plan } from "../../plan/plan.ts";

const LONE_WEEKDAY = new RegExp(`^(?:on |this )?(${WEEKDAY})$`);
const WHOLE_DATE = new RegExp(`^${DATE}$`);
const DAYS_AHEAD = ["today", "tomorrow"];

/** The next such day. If the rota ends before that, the one in its last week: it is the rota that is being talked of. */
function dayCalled(weekday: number, plan: Plan, now: number): number {
  const onOrAfter = (day: number): number => day + ((weekday - weekdayOf(day) + 7) % 7);
  const present = dayOf(presentOf(plan, now));
  const weekOf = (day: number): number => firstDayOfWeek(day, plan.rota?.weekStarts);
  const next = onOrAfter(present);
  const reaches = plan.shifts?.length ? plan.shifts.some(({ date }) => dayOf(date) >= weekOf(next)) : true;
  return reaches ? next : onOrAfter(weekOf(present));
}

/** The date that "Thursday", "tomorrow" or "11 March" stands for. Throws an `InputError` if it could be none, or two. */
export function dateMeant(given: string, plan: Plan, now: number): string {
  const text = plainly(given);
  const [, weekday] = text.match(LONE_WEEKDAY) ?? [];
  if (weekday) return dateOf(dayCalled(weekdayIn(weekday), plan, now));
  if (DAYS_AHEAD.includes(text)) return dateOf(dayOf(todayAt(plan, now)) + DAYS_AHEAD.indexOf(text));
  const advice = 'Give a date such as 2027-03-11, or a weekday such as "Thursday".';
  if (!WHOLE_DATE.test(text)) throw new InputError(`${quoted(given)} is not one day. ${advice}`);
  try {
    return dateIn(text, { near: presentOf(plan, now) });
  } catch (error) {
    throw new InputError(`The input ${(error as Error).message} ${advice}`);
  }
}
