import { dayOf } from "../../../crew/calendar.ts";
import { clockRange, DAY, type Shift } from "../../../plan/crew.ts";
import type { Plan } from "../../../plan/plan.ts";

/** In minutes after a day's midnight, by the venue's clock. */
function rangeOf({ date, start, end }: Shift, day: number): [from: number, to: number] {
  const [[from, to], offset] = [clockRange(start, end), (dayOf(date) - day) * DAY];
  return [offset + from, offset + to];
}

/** `minute` may be past the end of the day. Someone whose shift ends on that minute has gone. */
export const runningAt = ({ shifts = [] }: Plan, day: number, minute: number): Shift[] =>
  shifts.filter((shift) => {
    const [from, to] = rangeOf(shift, day);
    return from <= minute && minute < to;
  });

/** From the first work of a day, which may be the night before's, to the end of the last shift that starts on it. */
export function hoursOf({ shifts = [] }: Plan, day: number): [from: number, to: number] | undefined {
  const ranges = shifts.map((shift) => rangeOf(shift, day)).filter(([from, to]) => from < DAY && to > 0);
  if (ranges.length === 0) return undefined;
  return [Math.max(0, Math.min(...ranges.map(([from]) => from))), Math.max(...ranges.map(([, to]) => to))];
}
