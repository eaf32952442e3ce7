import { minutesWithin } from "../calendar.ts";
import type { Figures, Member, Span, Week } from "../model.ts";

/** How a shift suits someone: -1 if it is all in hours that they prefer, 1 if any is in hours that they avoid. */
export function dislike({ worker: { prefers, avoids } }: Member, { from, to }: Span): -1 | 0 | 1 {
  if (avoids && minutesWithin(avoids, from, to) > 0) return 1;
  return prefers && minutesWithin(prefers, from, to) === to - from ? -1 : 0;
}

/** What one person has been given. */
export interface Account {
  /** Minutes in each week. */
  worked: Int32Array;
  weekends: number;
  closes: number;
}

/** The soft rules, as running totals. All are whole numbers, so counting in and out again leaves no trace. */
export class Ledger {
  /** In hundredths, as is `overBudget`. */
  wages = 0;
  overBudget = 0;
  /** In minutes, as is `shortfall`. */
  overtime = 0;
  shortfall = 0;
  /** The sum of the squares of each person's weekend shifts and closes, which is least when they are shared evenly. */
  unevenShares = 0;
  /** The same of the minutes that they work beyond their contract. */
  unevenHours = 0;
  dislikes = 0;
  readonly accounts: Account[];
  readonly weeklyWages: number[];
  readonly #budget: number;
  readonly #overtimeAfter: number;
  readonly #overtimeRate: number;
  readonly #dislikes: Map<Span, number>[];

  constructor(members: Member[], weeks: Week[], figures: Figures, budget = Infinity) {
    this.#budget = Math.round(100 * budget);
    this.#overtimeAfter = Math.round(60 * figures["overtime-after"]);
    this.#overtimeRate = figures["overtime-rate"];
    this.#dislikes = members.map(() => new Map());
    this.accounts = members.map(() => ({ worked: new Int32Array(weeks.length), weekends: 0, closes: 0 }));
    this.weeklyWages = weeks.map(() => 0);
    for (const member of members) this.shortfall += weeks.length * shortfallOf(member, 0);
  }

  overtimeOf(worked: number): number {
    return Math.max(0, worked - this.#overtimeAfter);
  }

  overBudgetIn({ rank }: Week): number {
    return Math.max(0, this.weeklyWages[rank] - this.#budget);
  }

  /** For a week's work. */
  wageOf({ worker }: Member, worked: number): number {
    return Math.round(((worked + this.overtimeOf(worked) * (this.#overtimeRate - 1)) * (worker.payRate ?? 0)) / 0.6);
  }

  /** Counts someone in to a shift, or with -1 out of it. */
  count(member: Member, span: Span, change: 1 | -1): void {
    const account = this.accounts[member.rank];
    const was = account.worked[span.week.rank];
    const now = was + change * span.worked;
    const wages = this.wageOf(member, now) - this.wageOf(member, was);
    account.worked[span.week.rank] = now;
    this.wages += wages;
    this.overBudget -= this.overBudgetIn(span.week);
    this.weeklyWages[span.week.rank] += wages;
    this.overBudget += this.overBudgetIn(span.week);
    this.overtime += this.overtimeOf(now) - this.overtimeOf(was);
    this.shortfall += shortfallOf(member, now) - shortfallOf(member, was);
    this.unevenHours += squaredExtra(member, now) - squaredExtra(member, was);
    if (span.weekend) {
      this.unevenShares += 2 * change * account.weekends + 1;
      account.weekends += change;
    }
    if (span.closes) {
      this.unevenShares += 2 * change * account.closes + 1;
      account.closes += change;
    }
    if (!member.worker.prefers && !member.worker.avoids) return;
    const known = this.#dislikes[member.rank];
    if (!known.has(span)) known.set(span, dislike(member, span));
    this.dislikes += change * (known.get(span) as number);
  }
}

const contracted = ({ worker }: Member): number => Math.round(60 * (worker.contractedHours ?? 0));

export const shortfallOf = (member: Member, worked: number): number => Math.max(0, contracted(member) - worked);

function squaredExtra(member: Member, worked: number): number {
  const extra = Math.max(0, worked - contracted(member));
  return extra * extra;
}
