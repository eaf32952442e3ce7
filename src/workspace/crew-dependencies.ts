import { Roster } from "../crew/roster.ts";
import { breachesOf, worsened } from "../crew/rules/breaches.ts";
import type { Assignment } from "../plan/crew.ts";
import { groupsOf } from "../plan/groups.ts";
import { changedFields, changesTo, type Patch, type RecordChange } from "../plan/patch.ts";
import { indexById, type Plan } from "../plan/plan.ts";
import { keyOf } from "./changes.ts";
import type { Need } from "./dependencies.ts";

type Move = RecordChange<"assignments">;

const movesBy = (moves: Move[], side: "before" | "after", field: "shift" | "worker"): Map<string, Move[]> =>
  groupsOf(moves, (move) => move[side]?.[field]);

/** The two halves of a swap go as one, and nobody comes to a shift before their own place on it has gone. */
function* bySwap(moves: Move[]): Generator<Need> {
  const leaving = movesBy(moves, "before", "worker");
  for (const move of moves) {
    const { before, after } = move;
    for (const other of (after && leaving.get(after.worker)) ?? []) {
      const isSwap = before && before.worker !== after?.worker && other.after?.worker === before.worker;
      if (isSwap || other.before?.shift === after?.shift) yield [keyOf(move), keyOf(other)];
    }
  }
}

/** Whoever comes to a full shift needs someone to leave it, or a greater headcount. */
function* byHeadcount(plan: Plan, moves: Move[]): Generator<Need> {
  const free = new Map(plan.shifts?.map(({ id, headcount }) => [id, headcount]));
  const take = (shift: string): number => free.set(shift, (free.get(shift) ?? 0) - 1).get(shift) as number;
  for (const { shift } of plan.assignments ?? []) take(shift);
  const between = moves.filter(({ before, after }) => before?.shift !== after?.shift);
  const leaving = movesBy(between, "before", "shift");
  for (const move of between) {
    if (!move.after || take(move.after.shift) >= 0) continue;
    const leaver = leaving.get(move.after.shift)?.shift();
    yield [keyOf(move), keyOf(leaver ?? { of: "shifts", id: move.after.shift })];
  }
}

/** A shift that someone could not work beside one that they give up needs them to give it up. */
function* byStrain(roster: Roster, moves: Move[]): Generator<Need> {
  const [arriving, shifts] = [movesBy(moves, "after", "worker"), indexById(roster.plan.shifts)];
  for (const move of moves) {
    const arrivals = move.before && shifts.has(move.before.shift) && arriving.get(move.before.worker);
    if (!arrivals) continue;
    const { worker, shift } = move.before as Assignment;
    const [member, span, { mark }] = [roster.member(worker), roster.span(shift), roster];
    if (!span.members.includes(member)) roster.toggle(member, span);
    const clashing = new Set(roster.newStrains(member).flatMap(({ spans }) => spans.map(({ shift }) => shift.id)));
    roster.rewind(mark);
    for (const other of arrivals) if (clashing.has(other.after?.shift as string)) yield [keyOf(other), keyOf(move)];
  }
}

/** A shift that someone can work only with a new certificate, say, needs that change to their details. */
function* byDetails(roster: Roster, patch: Patch, moves: Move[]): Generator<Need> {
  const arriving = movesBy(moves, "after", "worker");
  const former = indexById(changesTo(patch, "workers").flatMap(({ id, before }) => (arriving.has(id) && before) || []));
  if (former.size === 0) return;
  const { plan, figures } = roster;
  const unchanged = new Roster({ ...plan, workers: plan.workers?.map((worker) => former.get(worker.id) ?? worker) });
  for (const id of former.keys()) {
    const breaches = worsened(breachesOf(unchanged.member(id), figures), breachesOf(roster.member(id), figures));
    const barred = new Set(breaches.flatMap(({ spans }) => spans.map(({ shift }) => shift.id)));
    for (const move of arriving.get(id) ?? []) {
      if (barred.has(move.after?.shift as string)) yield [keyOf(move), keyOf({ of: "workers", id })];
    }
  }
}

/** A line names the shift as it is proposed, so coming to one needs whatever changes its hours or what it asks for. */
function* byTerms(patch: Patch, moves: Move[]): Generator<Need> {
  const arriving = movesBy(moves, "after", "shift");
  for (const change of changesTo(patch, "shifts")) {
    if (
      changedFields(change.before ?? {}, change.after ?? {}).every((field) => field === "headcount" || field === "at")
    )
      continue;
    for (const move of arriving.get(change.id) ?? []) yield [keyOf(move), keyOf(change)];
  }
}

export function* crewNeeds(plan: Plan, proposed: Plan, patch: Patch): Generator<Need> {
  for (const shift of changesTo(patch, "shifts")) yield [keyOf(shift), keyOf({ of: "plan", id: "rota" })];
  const moves = changesTo(patch, "assignments").filter(
    ({ before, after }) => before?.shift !== after?.shift || before?.worker !== after?.worker,
  );
  if (moves.length === 0) return;
  const roster = new Roster(proposed);
  yield* bySwap(moves);
  yield* byTerms(patch, moves);
  yield* byHeadcount(plan, moves);
  yield* byStrain(roster, moves);
  yield* byDetails(roster, patch, moves);
}
