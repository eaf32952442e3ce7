import { counted, listed } from "../audit/words.ts";
import { type Command, dispatch } from "../commands/dispatch.ts";
import { auditRota } from "../crew/audit.ts";
import { type FillOptions, fillRota } from "../crew/fill.ts";
import { type MendOptions, mendRota } from "../crew/mend.ts";
import type { Objective } from "../crew/objectives.ts";
import { reasonsFor, type Unfilled } from "../crew/rank.ts";
import { Roster } from "../crew/roster.ts";
import { breachesOf } from "../crew/rules/breaches.ts";
import { timeOffName } from "../crew/words.ts";
import type { Assignment, TimeOff } from "../plan/crew.ts";
import { InputError, quoted } from "../plan/input-error.ts";
import { changesTo, diff, type Patch, same } from "../plan/patch.ts";
import { indexById, type Plan } from "../plan/plan.ts";
import type { Offer } from "./offer.ts";
import { type Result, refuse } from "./refusal.ts";

/** The options of the solver named "rota". Shifts that have since gone are passed over. */
export type RotaTask =
  | { task: "fill"; objective?: Objective; shifts?: string[] }
  | ({ task: "mend" } & MendOptions)
  /** The time off is part of the offer, unless the plan has it already. */
  | { task: "absence"; worker: string; timeOff: TimeOff };

interface Solution {
  title: string;
  /** What comes before the changes of assignment, and the plan after it. */
  first?: { commands: Command[]; plan: Plan };
  plan: Plan;
  done: string;
  /** Why each thing that was asked for is still undone, in sentences. */
  undone: string[];
}

const MOST_TOLD = 3;

const told = (sentences: string[]): string[] =>
  sentences.length > MOST_TOLD + 1
    ? [...sentences.slice(0, MOST_TOLD), `The rota's findings list ${sentences.length - MOST_TOLD} more.`]
    : sentences;

const whyOpen = (unfilled: Unfilled[]): string[] => unfilled.map(({ message }) => message);

const AIMS: Record<Objective, string> = {
  balance: "for balance",
  cost: "at least cost",
  fairness: "for fair shares",
  preference: "by preference",
};

function filled(
  plan: Plan,
  { objective = "balance", shifts }: RotaTask & { task: "fill" },
  onProgress: FillOptions["onProgress"],
): Solution {
  const present = indexById(plan.shifts);
  const result = fillRota(plan, { objective, shifts: shifts?.filter((id) => present.has(id)), onProgress });
  const open = result.unfilled.reduce((sum, { places }) => sum + places, result.filled);
  const done = `It fills ${open > result.filled ? `${result.filled} of ` : ""}${counted(open, "open place")}.`;
  return { title: `Shifts filled ${AIMS[objective]}`, plan: result.plan, done, undone: whyOpen(result.unfilled) };
}

function mended(plan: Plan, only: MendOptions): Solution {
  const { plan: after, unfilled } = mendRota(plan, only);
  const [were, are] = [plan, after].map((each) =>
    auditRota(each).findings.filter(
      ({ id, rule, level, affects }) =>
        level === "fail" &&
        (only.finding ?? id) === id &&
        (only.rule ?? rule) === rule &&
        (!only.worker || affects.includes(only.worker)),
    ),
  );
  const left = are.map(({ message }) => `${message} No change to an unpinned shift was found that mends this.`);
  const done = `It mends ${counted(were.length - are.length, "breach", "breaches")}.`;
  return { title: "Rota mended", plan: after, done, undone: [...whyOpen(unfilled), ...left] };
}

function covered(plan: Plan, { worker: id, timeOff }: RotaTask & { task: "absence" }): Solution {
  const { name, timeOff: had = [] } = new Roster(plan).member(id).worker;
  const commands: Command[] = had.some((each) => same(each, timeOff))
    ? []
    : [{ type: "update-workers", workers: [{ id, timeOff: [...had, timeOff] }] }];
  const first = { commands, plan: carriedOut(plan, commands).plan };
  const done = `${name} is off on ${timeOffName(timeOff)}.`;
  return { ...mended(first.plan, { worker: id, rule: "time-off" }), title: `Cover for ${name}`, first, done };
}

function carriedOut(plan: Plan, commands: Command[]): { plan: Plan; patch: Patch } {
  const outcome = commands.length > 0 ? dispatch(plan, commands, "agent") : { ok: true as const, plan, patch: [] };
  if (!outcome.ok) throw new InputError(outcome.message);
  return outcome;
}

function reassignments(plan: Plan, solved: Plan): Command[] {
  const changes = changesTo(diff(plan, solved), "assignments");
  const places = changes.flatMap(({ before, after }) =>
    after ? { shift: after.shift, worker: after.worker, ...(before && { replaces: before.id }) } : [],
  );
  const ids = changes.flatMap(({ id, after }) => (after ? [] : id));
  return [
    ...(places.length > 0 ? [{ type: "assign", places } as const] : []),
    ...(ids.length > 0 ? [{ type: "unassign", ids } as const] : []),
  ];
}

/** By assignment's id: why whoever had it leaves, and what speaks for whoever takes it. */
function reasonsOf(plan: Plan, commands: Command[]): Record<string, string> {
  const { plan: solved, patch } = carriedOut(plan, commands);
  const [was, now] = [new Roster(plan), new Roster(solved)];
  const leaving = ({ worker, shift }: Assignment): string => {
    const member = was.member(worker);
    const breach = breachesOf(member, was.figures).find(({ spans }) => spans.includes(was.span(shift)));
    return breach ? `${member.worker.name} ${breach.is}.` : "It makes way for another change, or gives required cover.";
  };
  const taking = ({ worker, shift }: Assignment): string => {
    const member = now.member(worker);
    return `${member.worker.name} ${listed(reasonsFor(now, member, now.span(shift)))}.`;
  };
  return Object.fromEntries(
    changesTo(patch, "assignments").map(({ id, before, after }) => [
      id,
      [before && leaving(before), after ? taking(after) : "Nobody takes it over."].filter(Boolean).join(" "),
    ]),
  );
}

/**
 * Runs a rota solver, and turns what it finds into an offer with a reason for each line. It gives no offer if nothing
 * needs doing, and a refusal that says why if nothing can be done.
 */
export function offerRota(
  plan: Plan,
  task: RotaTask,
  onProgress?: FillOptions["onProgress"],
): Result<{ offer?: Offer }> {
  if ("worker" in task && task.worker && !indexById(plan.workers).has(task.worker)) {
    return refuse("INVALID_INPUT", `The crew has nobody with the id ${quoted(task.worker)}.`);
  }
  const solution =
    task.task === "fill"
      ? filled(plan, task, onProgress)
      : task.task === "mend"
        ? mended(plan, task)
        : covered(plan, task);
  const { title, first = { commands: [], plan }, done, undone } = solution;
  const moves = reassignments(first.plan, solution.plan);
  const commands = [...first.commands, ...moves];
  if (commands.length === 0) return undone.length > 0 ? refuse("NO_REPAIR", told(undone).join(" ")) : { ok: true };
  const reasons = { assignments: reasonsOf(first.plan, moves) };
  const summary = [done, ...told(undone)].join(" ");
  return { ok: true, offer: { title, summary, commands, reasons, solved: { by: "rota", options: task } } };
}
