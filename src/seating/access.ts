import { inspect } from "../audit/inspect.ts";
import type { Finding } from "../audit/report.ts";
import { IN_THE_WAY } from "../audit/seating-rules/in-the-way.ts";
import { Survey } from "../audit/survey.ts";
import type { Guest } from "../plan/people.ts";
import type { Plan } from "../plan/plan.ts";
import { type Attempt, attempt } from "./attempt.ts";
import { type Brief, isPinned, type Place } from "./brief.ts";
import type { Effort } from "./effort.ts";

/** What one audit counts for, as work. */
const AUDIT = { work: 500_000, perItem: 10_000 };

/** Asks the real audit what wheelchairs at certain seats would break that the empty room does not. */
export class AccessCheck {
  readonly #plan: Plan;
  readonly #effort: Effort;
  #already: Set<string> | undefined;

  constructor(plan: Plan, effort: Effort) {
    this.#plan = plan;
    this.#effort = effort;
  }

  failures(users: Guest[]): Finding[] {
    const failures = users.length > 0 ? this.#audit(users) : [];
    if (failures.length === 0) return [];
    this.#already ??= new Set(this.#audit([]).map(({ id }) => id));
    return failures.filter(
      ({ id, affects }) => !this.#already?.has(id) || users.some((user) => affects.includes(user.id)),
    );
  }

  /** Some of the users who bring a failure between them, and none of whom could be left out; empty if there is none. */
  clash(users: Guest[]): Guest[] {
    const [failure] = this.failures(users);
    if (!failure) return [];
    const named = users.filter(({ id, table = "" }) => failure.affects.includes(id) || failure.items.includes(table));
    let clash = this.failures(named).length > 0 ? named : users;
    for (const user of clash) {
      const others = clash.filter((other) => other !== user);
      if (this.#effort.left > 0 && this.failures(others).length > 0) clash = others;
    }
    return clash;
  }

  #audit(guests: Guest[]): Finding[] {
    this.#effort.spend(AUDIT.work + AUDIT.perItem * this.#plan.items.length);
    const findings = inspect(new Survey({ ...this.#plan, guests, rules: [] })).map(({ finding }) => finding);
    return findings.filter(({ id, level }) => level === "fail" || id.startsWith(`seating:${IN_THE_WAY}`));
  }
}

/**
 * An attempt whose wheelchairs have passed the audit. Each time that they do not, a seat is struck off and it tries
 * again. The brief comes back without the seats that fail by themselves.
 */
export function attemptWithAccess(original: Brief, effort: Effort): { outcome: Attempt; brief: Brief } {
  const check = new AccessCheck(original.venue.plan, effort);
  const users = original.guests.filter(({ wheelchair }) => wheelchair);
  // A seat struck off for clashing with another might have done with other company, so nothing is proven from then on.
  let [proven, tried, least] = [original, original, 0];
  for (;;) {
    const outcome = attempt(tried, effort);
    const proving = tried === proven;
    if (typeof outcome === "string") return { outcome: proving ? outcome : "unknown", brief: proven };
    if (proving) least = outcome.least;
    const clash = check.clash(users.map((user) => ({ ...user, ...outcome.chart.get(user.id) })));
    if (clash.length === 0) return { outcome: { chart: outcome.chart, least }, brief: proven };

    const [easiest] = users
      .filter(({ id }) => clash.some((user) => user.id === id))
      .map((user) => ({ user, place: outcome.chart.get(user.id) as Place }))
      .sort((a, b) => attachment(a.user, a.place) - attachment(b.user, b.place));
    tried = withoutSeat(tried, easiest.place);
    if (clash.length === 1) proven = proving ? tried : withoutSeat(proven, easiest.place);
  }
}

/** How much it would upset to ask someone to take another seat. */
const attachment = (user: Guest, { table, seat }: Place): number =>
  user.table === table && user.seat === seat ? 1 + Number(isPinned(user)) : 0;

function withoutSeat(brief: Brief, { table, seat }: Place): Brief {
  const left = brief.wheelchairSeats.get(table)?.filter((other) => other !== seat) ?? [];
  return { ...brief, wheelchairSeats: new Map(brief.wheelchairSeats).set(table, left) };
}
