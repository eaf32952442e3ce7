import { verdictOf } from "../audit/audit.ts";
import type { Finding, Verdict } from "../audit/report.ts";
import { counted } from "../audit/words.ts";
import type { Plan } from "../plan/plan.ts";
import { dateOf } from "./calendar.ts";
import type { Member, Span } from "./model.ts";
import { Roster, vacancies } from "./roster.ts";
import { breachesOf, findingIdOf } from "./rules/breaches.ts";
import { FITNESS } from "./rules/fitness.ts";
import { dislike, shortfallOf } from "./rules/ledger.ts";
import { clockName, dayName, duration, money, shiftName } from "./words.ts";

export interface RotaReport {
  /** An open place is `review`: a rota that has one has not passed. */
  verdict: Verdict;
  /** Worst first. `items` are shifts' ids, and `affects` workers'. */
  findings: Finding[];
  places: number;
  open: number;
  /** In the rota's currency. It leaves out those with no pay rate. */
  wages: number;
  /** The same for each week that has shifts, by its first date. */
  weeklyWages: Record<string, number>;
  /** By worker's id: hours in each week that has shifts, and numbers of weekend and closing shifts. */
  loads: Record<string, { hours: number[]; weekends: number; closes: number }>;
}

interface Evidence {
  rule: string;
  /** Tells it from the rule's other findings. */
  key: string;
  level: Finding["level"];
  message: string;
  spans?: Span[];
  member?: Member;
  /** How far past its limit it is, so that a proposal which makes it worse is seen to. */
  excess?: number;
}

/** Checks a plan's rota, apart from its room: neither one's verdict depends on the other. */
export function auditRota(plan: Plan): RotaReport {
  const roster = new Roster(plan);
  const { spans, members, ledger, open } = roster;
  const findings = [breaches, gaps, staffing, terms, budget, shares].flatMap((rule) =>
    [...rule(roster)].map(
      ({ rule, key, level, message, spans = [], member, excess }): Finding => ({
        id: `${rule}:${key}`,
        rule,
        level,
        message,
        source: "The venue's settings",
        items: spans.map(({ shift }) => shift.id),
        affects: member ? [member.worker.id] : [],
        ...(excess && { measured: excess, required: 0 }),
      }),
    ),
  );
  const loads = members.map(({ worker, rank }) => {
    const { worked, weekends, closes } = ledger.accounts[rank];
    return [worker.id, { hours: Array.from(worked, (minutes) => Math.round(minutes / 0.6) / 100), weekends, closes }];
  });
  return {
    verdict: verdictOf(findings),
    findings,
    places: spans.reduce((sum, { shift }) => sum + shift.headcount, 0),
    open,
    wages: ledger.wages / 100,
    weeklyWages: Object.fromEntries(
      roster.weeks.map(({ firstDay, rank }) => [dateOf(firstDay), ledger.weeklyWages[rank] / 100]),
    ),
    loads: Object.fromEntries(loads),
  };
}

function* breaches({ members, figures }: Roster): Generator<Evidence> {
  for (const member of members) {
    const { name } = member.worker;
    for (const breach of breachesOf(member, figures)) {
      const { rule, spans, is, excess } = breach;
      const message = rule in FITNESS ? `${shiftName(spans[0].shift)}: ${name} ${is}.` : `${name} ${is}.`;
      yield {
        rule,
        key: findingIdOf(member, breach).slice(rule.length + 1),
        level: "fail",
        message,
        spans,
        member,
        excess,
      };
    }
  }
}

function* gaps({ cover }: Roster): Generator<Evidence> {
  for (const { key, holding, count, slices } of cover.gaps()) {
    const [{ span, start }] = slices;
    const excess = slices.reduce((sum, { start, end }) => sum + end - start, 0);
    const who = count === 1 ? "nobody" : `fewer than ${count} people`;
    const from = clockName(span.from + start - span.start);
    const message = `${dayName(span.day)} has ${who} at work as ${holding} for ${duration(excess)}, from ${from}.`;
    yield { rule: "cover", key, level: "fail", message, excess, spans: [...new Set(slices.map(({ span }) => span))] };
  }
}

function* staffing({ spans }: Roster): Generator<Evidence> {
  for (const span of spans.filter(vacancies)) {
    const message = `${shiftName(span.shift)} has ${counted(vacancies(span), "open place")}.`;
    yield { rule: "open", key: span.shift.id, level: "review", message, spans: [span], excess: vacancies(span) };
  }
  for (const span of spans.filter(({ shift, members }) => members.length > shift.headcount)) {
    const message = `${shiftName(span.shift)} has ${span.members.length} people, and needs ${span.shift.headcount}.`;
    yield { rule: "overstaffed", key: span.shift.id, level: "advice", message, spans: [span] };
  }
}

function* terms({ members, weeks, ledger, figures }: Roster): Generator<Evidence> {
  for (const member of members) {
    const { id, name } = member.worker;
    for (const { rank, firstDay } of weeks) {
      const worked = ledger.accounts[member.rank].worked[rank];
      const [short, overtime] = [shortfallOf(member, worked), ledger.overtimeOf(worked)];
      const advice = (rule: string, words: string): Evidence => {
        const message = `${name} ${words} in the week from ${dayName(firstDay)}.`;
        return { rule, key: `${id}:${firstDay}`, level: "advice", message, member };
      };
      if (short > 60 * figures["contract-slack"])
        yield advice("contract", `is ${duration(short)} short of their contract`);
      if (overtime > 0) yield advice("overtime", `has ${duration(overtime)} of overtime`);
    }
    for (const span of member.spans.filter((span) => dislike(member, span) > 0)) {
      const message = `${shiftName(span.shift)}: ${name} would rather not work then.`;
      yield { rule: "preference", key: `${id}:${span.shift.id}`, level: "advice", message, spans: [span], member };
    }
  }
}

function* budget({ plan, weeks, ledger }: Roster): Generator<Evidence> {
  for (const week of weeks.filter((week) => ledger.overBudgetIn(week) > 0)) {
    const over = money(ledger.overBudgetIn(week), plan.rota?.currency);
    const message = `Wages in the week from ${dayName(week.firstDay)} are ${over} over budget.`;
    yield { rule: "budget", key: String(week.firstDay), level: "advice", message };
  }
}

/** Each person is compared with whoever has fewest, of those who could have worked one of theirs. */
function* shares(roster: Roster): Generator<Evidence> {
  const kinds = [
    ["weekends", "weekend", "weekend shift"],
    ["closes", "closes", "closing shift"],
  ] as const;
  for (const [tally, flag, noun] of kinds) {
    const countOf = ({ rank }: Member): number => roster.ledger.accounts[rank][tally];
    for (const member of roster.members.filter((member) => countOf(member) > roster.figures["share-gap"])) {
      const spans = member.spans.filter((span) => span[flag]);
      const least = spans
        .flatMap((span) => roster.fitFor(span))
        .reduce((a, b) => (countOf(b) < countOf(a) ? b : a), member);
      if (countOf(member) - countOf(least) <= roster.figures["share-gap"]) continue;
      const message = `${member.worker.name} has ${counted(spans.length, noun)}, and ${least.worker.name} has ${countOf(least) || "none"}.`;
      yield { rule: "fair-share", key: `${member.worker.id}:${tally}`, level: "advice", message, spans, member };
    }
  }
}
