import { counted, listed } from "../audit/words.ts";
import type { Plan } from "../plan/plan.ts";
import type { Member, Span } from "./model.ts";
import { OBJECTIVES, type Objective, scorer } from "./objectives.ts";
import { Roster, vacancies } from "./roster.ts";
import { type Breach, unfitness } from "./rules/breaches.ts";
import { dislike, shortfallOf } from "./rules/ledger.ts";
import { duration, shiftName } from "./words.ts";

/** Reasons follow the worker's name, and never tell their pay. */
export interface Candidate {
  worker: string;
  reasons: string[];
}

export interface Stopped {
  worker: string;
  /** The first hard rule that they would break. */
  rule: Breach["rule"] | "cover";
  reason: string;
}

export interface Ranking {
  /** Best first. */
  eligible: Candidate[];
  stopped: Stopped[];
}

export interface Unfilled {
  shift: string;
  places: number;
  /** Why, in sentences. */
  message: string;
  /** Everyone who has the shift's role. */
  stopped: Stopped[];
}

function stopping(roster: Roster, member: Member, span: Span): Stopped | undefined {
  const { mark } = roster;
  let [breach] = unfitness(member, span, roster.figures);
  if (!breach) {
    roster.toggle(member, span);
    [breach] = roster.newStrains(member);
    roster.rewind(mark);
  }
  return breach && { worker: member.worker.id, rule: breach.rule, reason: breach.wouldBe };
}

/** For someone who has just been put on the shift. */
export function reasonsFor({ ledger }: Roster, member: Member, span: Span): string[] {
  const worked = ledger.accounts[member.rank].worked[span.week.rank];
  const short = shortfallOf(member, worked - span.worked);
  const overtime = Math.min(span.worked, ledger.overtimeOf(worked));
  return [
    `would have ${duration(worked)} that week`,
    short > 0 && `is ${duration(short)} short of their contract without it`,
    overtime > 0 && `would work ${duration(overtime)} of it as overtime`,
    dislike(member, span) < 0 && "prefers these hours",
    dislike(member, span) > 0 && "would rather not work then",
  ].filter((reason) => typeof reason === "string");
}

/** Who could take a place on a shift, if need be `instead` of someone who is on it, and what stops each of the others. */
export function rankCover(
  plan: Plan,
  shift: string,
  { instead, objective = "balance" }: { instead?: string; objective?: Objective } = {},
): Ranking {
  const roster = new Roster(plan);
  const span = roster.span(shift);
  const score = scorer(roster, OBJECTIVES[objective]);
  const others = roster.members.filter((member) => !span.members.includes(member) && member.worker.id !== instead);
  const gaps = roster.cover.gaps();
  if (instead && span.members.includes(roster.member(instead))) roster.toggle(roster.member(instead), span);
  const { mark, cover } = roster;
  const { missing } = cover;
  const stopped: Stopped[] = [];
  const eligible: (Candidate & { missing: number; score: number })[] = [];
  for (const member of others) {
    const stop = stopping(roster, member, span);
    if (stop) {
      stopped.push(stop);
      continue;
    }
    roster.toggle(member, span);
    const [worker, [lost]] = [member.worker.id, cover.widerThan(gaps)];
    const reasons = [...(cover.missing < missing ? ["gives required cover"] : []), ...reasonsFor(roster, member, span)];
    if (lost) stopped.push({ worker, rule: "cover", reason: `would leave no cover as ${lost.holding}` });
    else eligible.push({ worker, reasons, missing: cover.missing, score: score() });
    roster.rewind(mark);
  }
  eligible.sort((a, b) => a.missing - b.missing || a.score - b.score);
  return { eligible: eligible.map(({ worker, reasons }) => ({ worker, reasons })), stopped };
}

const MOST_NAMED = 4;

/** Those of some shifts that have an open place, and what stops each person who has the role. */
export function unfilledIn(roster: Roster, shifts: string[]): Unfilled[] {
  return shifts
    .map((id) => roster.span(id))
    .filter(vacancies)
    .map((span) => {
      const { shift, role, members } = span;
      const others = roster.members.filter((member) => member.roles.includes(role) && !members.includes(member));
      const stopped = others.flatMap((member) => stopping(roster, member, span) ?? []);
      const causes = stopped
        .slice(0, MOST_NAMED)
        .map(({ worker, reason }) => `${roster.member(worker).worker.name} ${reason}.`);
      if (stopped.length > MOST_NAMED) {
        const rules = new Set(stopped.slice(MOST_NAMED).map(({ rule }) => rule.replaceAll("-", " ")));
        causes.push(`Others are stopped by ${listed([...rules])}.`);
      }
      if (others.length === 0) causes.push(`Nobody ${members.length > 0 ? "else " : ""}works as ${shift.role}.`);
      const places = vacancies(span);
      const message = [`${shiftName(shift)} has ${counted(places, "open place")}.`, ...causes].join(" ");
      return { shift: shift.id, places, message, stopped };
    });
}
