import { dayOf, firstDayOfWeek } from "../../../crew/calendar.ts";
import { indexById } from "../../../plan/plan.ts";
import type { Audited } from "../shown.ts";

/** What the audit says of one week, for the board to show. */
export interface Marks {
  /** The message of a breach that a person's place on a shift has a part in. */
  breachAt(shift: string, worker?: string): string | undefined;
  /** By date, the message of a gap in required cover. */
  gaps: Map<string, string>;
  hoursOf(worker: string): number | undefined;
}

export function marksOf(audited: Audited | undefined, firstDay: number): Marks {
  const [breaches, gaps] = [new Map<string, string>(), new Map<string, string>()];
  const shifts = indexById(audited?.plan.shifts);
  for (const { level, items, affects, message } of audited?.report.findings ?? []) {
    if (level !== "fail") continue;
    if (affects.length === 0) gaps.set(shifts.get(items[0])?.date ?? "", message);
    else for (const shift of items) breaches.set(JSON.stringify([shift, affects[0]]), message);
  }
  const weeks = new Set(
    [...shifts.values()].map(({ date }) => firstDayOfWeek(dayOf(date), audited?.plan.rota?.weekStarts)),
  );
  const week = [...weeks].sort((a, b) => a - b).indexOf(firstDay);
  return {
    breachAt: (shift, worker) => breaches.get(JSON.stringify([shift, worker])),
    gaps,
    hoursOf: (worker) => audited && (audited.report.loads[worker]?.hours?.[week] ?? 0),
  };
}
