import { dayOf } from "../../crew/calendar.ts";
import { presentWeekOf } from "../../crew/today.ts";
import { dayName } from "../../crew/words.ts";
import { clockRange, DAY, type Shift } from "../../plan/crew.ts";
import { groupsOf } from "../../plan/groups.ts";
import { nameOf } from "../../plan/item.ts";
import { byId, compareText, indexById, type Plan } from "../../plan/plan.ts";
import { oneLine } from "../sheets/cells.ts";

/** All that staff are told of a shift. Whatever is published is made from these, so none of it can show pay. */
export interface Duty extends Pick<Shift, "id" | "date" | "start" | "end" | "role"> {
  /** The name of its station or zone. */
  place?: string;
  breakMinutes: number;
}

/** What staff are given of a rota at a moment in milliseconds: the weeks that are over are left out. */
export function withoutPastWeeks(plan: Plan, now: number): Plan {
  const first = presentWeekOf(plan, now);
  const shifts = plan.shifts?.filter(({ date }) => date >= first);
  const kept = indexById(shifts);
  return { ...plan, shifts, assignments: plan.assignments?.filter(({ shift }) => kept.has(shift)) };
}

/** By shift's id, in order of start. */
export function dutiesIn({ shifts = [], items }: Plan): Map<string, Duty> {
  const places = indexById(items);
  const duties = shifts.map(({ id, date, start, end, role, at = "", breakMinutes = 0 }): Duty => {
    const item = places.get(at);
    return { id, date, start, end, role: oneLine(role), breakMinutes, ...(item && { place: oneLine(nameOf(item)) }) };
  });
  return indexById(duties.sort((a, b) => compareText(a.date + a.start, b.date + b.start) || byId(a, b)));
}

/** By worker's id, in order of start. Someone with no shift is left out. */
export function dutiesByWorker(plan: Plan): Map<string, Duty[]> {
  const holders = groupsOf(plan.assignments ?? [], ({ shift }) => shift);
  const held = [...dutiesIn(plan).values()].flatMap((duty) =>
    (holders.get(duty.id) ?? []).map(({ worker }) => ({ worker, duty })),
  );
  const groups = [...groupsOf(held, ({ worker }) => worker)];
  return new Map(groups.map(([worker, own]) => [worker, own.map(({ duty }) => duty)]));
}

/** "22:00–06:00 next day". */
export const hoursOf = ({ start, end }: Duty): string =>
  `${start}–${end}${clockRange(start, end)[1] > DAY ? " next day" : ""}`;

/** "Monday 8 March to Saturday 13 March 2027". */
export function periodOf({ shifts = [] }: Plan): string {
  const dates = shifts.map(({ date }) => date).sort();
  const ends = [...new Set([dates[0], dates[dates.length - 1]])];
  return `${ends.map((date) => dayName(dayOf(date))).join(" to ")} ${ends[ends.length - 1].slice(0, 4)}`;
}
