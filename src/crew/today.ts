import { Temporal } from "temporal-polyfill";
import type { Plan } from "../plan/plan.ts";

/**
 * The date from which "Thursday", "9 March" and an age are reckoned: the venue's date at a moment in milliseconds, or
 * the nearer end of the rota if that lies outside it.
 */
export function presentOf({ rota, shifts = [] }: Pick<Plan, "rota" | "shifts">, now: number): string {
  const moment = Temporal.Instant.fromEpochMilliseconds(Math.floor(now));
  const today = `${moment.toZonedDateTimeISO(rota?.timeZone ?? "UTC").toPlainDate()}`;
  const dates = shifts.map(({ date }) => date).sort();
  return [dates[0] ?? today, today, dates.at(-1) ?? today].sort()[1];
}
