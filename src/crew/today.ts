import type { Plan } from "../plan/plan.ts";
import { dateOf, dayOf, firstDayOfWeek } from "./calendar.ts";

/** The venue's date at a moment in milliseconds. */
export function todayAt({ rota }: Plan, now: number): string {
  const parts = new Intl.DateTimeFormat("en-US", {
    timeZone: rota?.timeZone,
    year: "numeric",
    month: "2-digit",
    day: "2-digit",
  }).formatToParts(now);
  return ["year", "month", "day"].map((wanted) => parts.find(({ type }) => type === wanted)?.value).join("-");
}

/** The date from which "9 March" and an age are reckoned: today, or the nearer end of the rota if today is outside it. */
export function presentOf(plan: Plan, now: number): string {
  const [today, dates] = [todayAt(plan, now), (plan.shifts ?? []).map(({ date }) => date).sort()];
  return [dates[0] ?? today, today, dates.at(-1) ?? today].sort()[1];
}

/** The first date of the present week, as `presentOf` has it. */
export const presentWeekOf = (plan: Plan, now: number): string =>
  dateOf(firstDayOfWeek(dayOf(presentOf(plan, now)), plan.rota?.weekStarts));
