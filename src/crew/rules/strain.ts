import { counted } from "../../audit/words.ts";
import { dateOf } from "../calendar.ts";
import type { Member, Span } from "../model.ts";
import { dayName, duration } from "../words.ts";

/** Hears of one breach, among a member's spans from `first` to `last`. */
type Found = (first: number, last: number, measured: number, required: number) => void;

/** A rule about all the shifts that one person works. The solver calls `check` in its inner loop: it allocates nothing. */
interface Strain {
  check(member: Member, found: Found): void;
  /** Tells a breach from the rule's others, and stays the same when it gets better or worse. */
  about(spans: Span[]): string;
  /** Follows their name and "has" or "would have". */
  say(spans: Span[], measured: number, required: number): string;
}

/** A spell is a run of shifts with no more than a short gap between them. This gives the last of the one from `first`. */
function endOfSpell({ spans, splitGap }: Member, first: number): number {
  let last = first;
  for (let end = spans[first].end; last + 1 < spans.length && spans[last + 1].start - end <= splitGap; last++) {
    end = Math.max(end, spans[last + 1].end);
  }
  return last;
}

function workedIn(spans: Span[], first: number, last: number): number {
  let worked = 0;
  for (let i = first; i <= last; i++) worked += spans[i].worked;
  return worked;
}

const doubleBooking: Strain = {
  check({ spans }, found): void {
    for (let i = 0; i < spans.length; i++) {
      for (let j = i + 1; j < spans.length && spans[j].start < spans[i].end; j++) {
        const overlap = Math.min(spans[i].end, spans[j].end) - spans[j].start;
        found(i, j, overlap, 0);
      }
    }
  },
  about: ([a, b]) => `${a.shift.id}:${b.shift.id}`,
  say: ([{ day }], overlap) => `two shifts at once on ${dayName(day)}, for ${duration(overlap)}`,
};

const rest: Strain = {
  check({ spans, splitGap, rest }, found): void {
    for (let i = 1, latest = 0; i < spans.length; i++) {
      const gap = spans[i].start - spans[latest].end;
      if (gap > splitGap && gap < rest) found(latest, i, gap, rest);
      if (spans[i].end > spans[latest].end) latest = i;
    }
  },
  about: ([, later]) => later.shift.id,
  say(spans, gap, least): string {
    const { shift, day } = spans[spans.length - 1];
    return `${duration(gap)} of rest before ${shift.start} on ${dayName(day)}, and needs ${duration(least)}`;
  },
};

/** A spell counts whole towards the day on which it starts. */
const dailyHours: Strain = {
  check(member, found): void {
    const { spans, daily } = member;
    for (let first = 0, last = 0; first < spans.length; first = last + 1) {
      last = endOfSpell(member, first);
      while (last + 1 < spans.length && spans[last + 1].day === spans[first].day) last = endOfSpell(member, last + 1);
      const worked = workedIn(spans, first, last);
      if (worked > daily) found(first, last, worked, daily);
    }
  },
  about: ([{ shift }]) => shift.date,
  say: ([{ day }], worked, most) => `${duration(worked)} of work on ${dayName(day)}, and the most is ${duration(most)}`,
};

/** A shift counts whole towards the week in which it starts. */
const weeklyHours: Strain = {
  check({ spans, weekly }, found): void {
    for (let first = 0, last = 0; first < spans.length; first = ++last) {
      while (last + 1 < spans.length && spans[last + 1].week === spans[first].week) last++;
      const worked = workedIn(spans, first, last);
      if (worked > weekly) found(first, last, worked, weekly);
    }
  },
  about: ([{ week }]) => dateOf(week.firstDay),
  say: ([{ week }], worked, most) =>
    `${duration(worked)} of work in the week from ${dayName(week.firstDay)}, and the most is ${duration(most)}`,
};

const daysInARow: Strain = {
  check({ spans, daysInARow }, found): void {
    for (let i = 0, first = 0; i < spans.length; i++) {
      if (i > 0 && spans[i].day > spans[i - 1].day + 1) first = i;
      const days = spans[i].day - spans[first].day + 1;
      const endsDay = i + 1 === spans.length || spans[i + 1].day > spans[i].day;
      if (endsDay && days > daysInARow) found(first, i, days, daysInARow);
    }
  },
  about: (spans) => spans[spans.length - 1].shift.date,
  say: (spans, days, most) =>
    `${counted(days, "day")} of work in a row by ${dayName(spans[spans.length - 1].day)}, and the most is ${most}`,
};

/** A gap between two shifts is a break too, so each stretch between such gaps is judged by itself. */
const breaks: Strain = {
  check({ spans, breakAfter, breakLength, splitGap }, found): void {
    for (let first = 0, last = 0; first < spans.length; first = ++last) {
      let { end, pause, worked } = spans[first];
      for (; last + 1 < spans.length; last++) {
        const next = spans[last + 1];
        if (next.start - end >= breakLength || next.start - end > splitGap) break;
        end = Math.max(end, next.end);
        pause = Math.max(pause, next.pause);
        worked += next.worked;
      }
      if (worked > breakAfter && pause < breakLength) found(first, last, worked, breakAfter);
    }
  },
  about: ([{ shift }]) => shift.id,
  say: ([{ day }], worked, most) =>
    `${duration(worked)} of work with no full break on ${dayName(day)}, and the most is ${duration(most)}`,
};

export const STRAINS = {
  "double-booking": doubleBooking,
  rest,
  "weekly-hours": weeklyHours,
  "daily-hours": dailyHours,
  "days-in-a-row": daysInARow,
  breaks,
};
