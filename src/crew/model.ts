import {
  type Assignment,
  CREW_FIGURES,
  type CrewFigure,
  clockRange,
  DAY,
  type Shift,
  type Worker,
} from "../plan/crew.ts";
import { byId, type Plan } from "../plan/plan.ts";
import { dayOf, firstDayOfWeek, weekdayOf } from "./calendar.ts";
import { momentsIn } from "./time-zone.ts";

export type Figures = Record<CrewFigure, number>;

export const figuresOf = ({ rota }: Plan): Figures =>
  Object.fromEntries(
    Object.entries(CREW_FIGURES).map(([name, { usual }]) => [name, rota?.figures?.[name as CrewFigure] ?? usual]),
  ) as Figures;

/** Roles and certificates match whatever their case and outer spaces. */
export const termKey = (word: string): string => word.trim().toLowerCase();

export interface Week {
  firstDay: number;
  /** Its place among the weeks that have shifts. */
  rank: number;
}

/** A shift, placed in time. All times are minutes. */
export interface Span {
  shift: Shift;
  /** Its place in order of start. */
  rank: number;
  role: string;
  day: number;
  week: Week;
  /** By the venue's clock. */
  from: number;
  to: number;
  /** As moments, which is how long things really last when the clocks change. */
  start: number;
  end: number;
  pause: number;
  worked: number;
  weekend: boolean;
  /** No shift of its day ends later. */
  closes: boolean;
  members: Member[];
}

/** A worker, with the limits that apply to them in minutes. */
export interface Member {
  worker: Worker;
  rank: number;
  roles: string[];
  rest: number;
  splitGap: number;
  daily: number;
  weekly: number;
  daysInARow: number;
  breakAfter: number;
  breakLength: number;
  /** In order of start. */
  spans: Span[];
  /** What the plan has them down for. */
  given: Map<Span, Assignment>;
}

export function spansOf({ shifts = [], rota }: Plan): { spans: Span[]; weeks: Week[] } {
  const moment = momentsIn(rota?.timeZone);
  const timed = shifts
    .toSorted(byId)
    .map((shift) => {
      const day = dayOf(shift.date);
      const [from, to] = clockRange(shift.start, shift.end).map((minutes) => day * DAY + minutes);
      return { shift, day, from, to, start: moment(from), end: Math.max(moment(from), moment(to)) };
    })
    .sort((a, b) => a.start - b.start);
  const closing = new Map<number, number>();
  for (const { day, to } of timed) closing.set(day, Math.max(to, closing.get(day) ?? to));
  const weeks = new Map<number, Week>();
  const spans = timed.map(({ shift, day, from, to, start, end }, rank): Span => {
    const firstDay = firstDayOfWeek(day, rota?.weekStarts);
    const week = weeks.get(firstDay) ?? { firstDay, rank: weeks.size };
    weeks.set(firstDay, week);
    const pause = shift.breakMinutes ?? 0;
    const worked = Math.max(0, end - start - pause);
    const [role, weekend, closes] = [termKey(shift.role), weekdayOf(day) > 4, closing.get(day) === to];
    return { shift, rank, role, day, week, from, to, start, end, pause, worked, weekend, closes, members: [] };
  });
  return { spans, weeks: [...weeks.values()] };
}

export function membersOf({ workers = [] }: Plan, figures: Figures): Member[] {
  return workers.toSorted(byId).map((worker, rank) => {
    const minutes = (hours: number): number => Math.round(60 * hours);
    const most = (name: "daily-hours" | "weekly-hours" | "break-after"): number =>
      Math.min(figures[name], worker.under18 ? figures[`minor-${name}`] : Infinity);
    return {
      worker,
      rank,
      roles: worker.roles.map(termKey),
      rest: minutes(Math.max(figures.rest, worker.under18 ? figures["minor-rest"] : 0)),
      splitGap: minutes(figures["split-gap"]),
      daily: minutes(most("daily-hours")),
      weekly: minutes(Math.min(most("weekly-hours"), worker.maxHours ?? Infinity)),
      daysInARow: figures["days-in-a-row"],
      breakAfter: minutes(most("break-after")),
      breakLength: figures["break-length"],
      spans: [],
      given: new Map(),
    };
  });
}
