import { dispatch, dispatchPlan } from "../commands/dispatch.ts";
import { PRIVATE_TO_PLANNER } from "../plan/crew.ts";
import { applyPatch, type Change, diff, LISTS, type Patch, same } from "../plan/patch.ts";
import { indexById, type Plan } from "../plan/plan.ts";
import { keyOf, realChanges, withChanges } from "./changes.ts";
import { isAboutCrew } from "./crew-words.ts";
import { effectOf, rotaEffectOf } from "./effect.ts";
import type { Line } from "./lines.ts";
import type { Offer, Request } from "./offer.ts";
import type { Draft, Part, Proposal } from "./proposal.ts";
import { Rebase } from "./rebase.ts";
import { type Result, refuse, THE_PERSONS } from "./refusal.ts";
import type { Services } from "./services.ts";
import { leftOut, withTicks } from "./ticks.ts";
import { nextTask } from "./turns.ts";
import type { Workspace } from "./workspace.ts";

export const NO_DRAFT: Draft = { parts: [], offered: [], lines: [], unticked: [] };

/** The plan that a draft is made against, and what words a patch to it. */
export interface Base {
  plan: Plan;
  linesOf(plan: Plan, patch: Patch): Promise<Line[]>;
}

/** Gives the reason for the change with a key, if it knows one. */
export type Reasons = (key: string) => string | undefined;

export function reasonsOf({ reasons = {}, reason }: Offer): Reasons {
  const own = new Map(
    LISTS.flatMap((of) => Object.entries(reasons[of] ?? {}).map(([id, why]) => [keyOf({ of, id }), why] as const)),
  );
  return (key) => own.get(key) ?? reason;
}

const byKey = (patch: Patch): Map<string, Patch[number]> => new Map(patch.map((change) => [keyOf(change), change]));

/** What was unticked stays so. A line that weakens the checks is ticked only if the person ticked that very change. */
function firstTicks(lines: Line[], offered: Patch, earlier: Draft): string[] {
  const [were, are, unticked] = [byKey(earlier.offered), byKey(offered), new Set(earlier.unticked)];
  const earlierLines = indexById(earlier.lines);
  const isAsBefore = (key: string): boolean =>
    same(were.get(key)?.before, are.get(key)?.before) && same(were.get(key)?.after, are.get(key)?.after);
  const wasWeighed = ({ id, covers }: Line): boolean =>
    Boolean(earlierLines.get(id)?.weakens) && covers.every(isAsBefore);
  const ids = lines.filter((line) => unticked.has(line.id) || (line.weakens && !wasWeighed(line))).map(({ id }) => id);
  return withTicks(lines, [], ids, false);
}

const GENERATORS = ["layout", "more-seats"];

/**
 * The keys of what changes because the person asked for a layout or for more seats. Other tables and chairs are the
 * very thing asked for, and half of a layout is of no use, so these are not held back as weakening the checks.
 * Anything that an agent or a file also has a hand in still is.
 */
function orderedByPerson(parts: Part[]): Set<string> {
  const isTheirs = ({ askedBy, solved }: Part): boolean => askedBy === "person" && solved !== undefined;
  const keysOf = (some: Part[]): string[] => some.flatMap(({ patch }) => patch.map(keyOf));
  const others = new Set(keysOf(parts.filter((part) => !isTheirs(part))));
  const generated = parts.filter((part) => isTheirs(part) && GENERATORS.includes(part.solved?.by ?? ""));
  return new Set(keysOf(generated).filter((key) => !others.has(key)));
}

interface Addition {
  part: Omit<Part, "patch">;
  /** The plan with every change, old and new. */
  whole: Plan;
  reasons: Reasons;
  /** Whose ticks carry over, if not those of the draft that is added to. */
  ticksOf?: Draft;
}

/** The draft with one more part, or as it is if the part changes nothing. */
export async function withPart(
  { plan, linesOf }: Base,
  draft: Draft,
  addition: Addition,
): Promise<Result<{ draft: Draft }>> {
  const { part, whole, reasons, ticksOf = draft } = addition;
  await nextTask();
  const outcome = dispatchPlan(plan, whole, "agent");
  if (!outcome.ok) return outcome;
  const offered = outcome.patch;
  const patch = draft.offered.length > 0 ? diff(applyPatch(plan, draft.offered), whole) : offered;
  if (patch.length === 0) return { ok: true, draft };
  const [touched, earlier] = [byKey(patch), indexById(draft.lines)];
  const parts = [...draft.parts, { ...part, patch }];
  const ordered = orderedByPerson(parts);
  const lines = (await linesOf(plan, offered)).map((line) => ({
    ...line,
    ...(line.covers.every((key) => ordered.has(key)) && { weakens: undefined }),
    reason: (touched.has(line.id) ? reasons(line.id) : undefined) ?? earlier.get(line.id)?.reason,
  }));
  return { ok: true, draft: { parts, offered, lines, unticked: firstTicks(lines, offered, ticksOf) } };
}

export const partOf = ({ askedBy, title, summary, solved, blockedBy, remedies }: Request): Omit<Part, "patch"> => ({
  askedBy,
  title,
  summary,
  solved,
  blockedBy,
  remedies,
});

/** The commands run on the plan with every line, so that they can build on one that is not ticked yet. */
export async function withRequest(base: Base, draft: Draft, request: Request): Promise<Result<{ draft: Draft }>> {
  await nextTask();
  const outcome = dispatch(applyPatch(base.plan, draft.offered), request.commands, "agent");
  if (!outcome.ok) return outcome;
  const rebase = new Rebase();
  const whole = request.patch ? rebase.onto(outcome.plan, request.patch) : outcome.plan;
  if (rebase.lost.length > 0) {
    return refuse("INVALID_INPUT", "This clashes with the open proposal. Start over, or have that settled first.");
  }
  return withPart(base, draft, { part: partOf(request), whole, reasons: reasonsOf(request) });
}

/** The draft without some of its lines, nor those that need them. What the person asked for is not to be taken out. */
export function withoutLines(plan: Plan, draft: Draft, ids: string[]): Result<{ draft: Draft }> {
  const dropped = withTicks(draft.lines, [], ids, false);
  const keys = leftOut({ lines: draft.lines, unticked: dropped });
  const kept = (patch: Patch): Patch => realChanges(patch).filter((change) => !keys.has(keyOf(change)));
  const isTheirs = ({ askedBy, patch }: Part): boolean =>
    askedBy === "person" && patch.some((change) => keys.has(keyOf(change)));
  if (draft.parts.some(isTheirs)) return THE_PERSONS;
  const gone = new Set(dropped);
  return {
    ok: true,
    draft: {
      parts: draft.parts.map((part) => ({ ...part, patch: kept(part.patch) })).filter(({ patch }) => patch.length > 0),
      offered: diff(plan, withChanges(plan, kept(draft.offered))),
      lines: draft.lines.filter(({ id }) => !gone.has(id)),
      unticked: draft.unticked.filter((id) => !gone.has(id)),
    },
  };
}

/** The plan with the ticked lines alone. */
export function tickedPlan(plan: Plan, draft: Draft): Plan {
  if (draft.unticked.length === 0) return draft.offered.length > 0 ? applyPatch(plan, draft.offered) : plan;
  const left = leftOut(draft);
  return withChanges(
    plan,
    draft.offered.filter((change) => !left.has(keyOf(change))),
  );
}

/** Works out what the ticked lines do, and the hash that an approval of them binds. */
export async function bind(
  { plan: base, revision: baseRevision }: { plan: Plan; revision: number },
  draft: Draft,
  edition: number,
  judge: Pick<Workspace, "audit" | "auditRota">,
  hashOf: Services["hash"],
): Promise<Result<{ proposal: Proposal }>> {
  const { parts, offered, lines, unticked } = draft;
  if (lines.length === 0) return refuse("INVALID_INPUT", "These changes would leave the plan exactly as it is.");
  await nextTask();
  const outcome = dispatchPlan(base, tickedPlan(base, draft), "agent");
  if (!outcome.ok) return outcome;
  const { plan, patch } = outcome;
  const [before, after] = await Promise.all([judge.audit(base), judge.audit(plan)]);
  const effect = effectOf(before, after, patch);
  if (offered.some(isAboutCrew)) {
    const rotas = await Promise.all([judge.auditRota(base), judge.auditRota(plan)]);
    effect.rota = rotaEffectOf(...rotas, offered);
  }
  const binding = { baseRevision, edition, patch };
  const bound = { ...binding, hash: await hashOf({ ...binding, patch: patch.map(guessProof) }), plan, effect };
  return { ok: true, proposal: { parts, offered, lines, unticked, ...bound, approved: false, stale: false } };
}

/** Agents are told the hash, and could find someone's pay by trying each rate in it. The edition still tells two apart. */
function guessProof(change: Change): object {
  if (change.of !== "workers") return change;
  const open = (worker: object = {}): object =>
    Object.fromEntries(Object.entries(worker).filter(([field]) => !Object.hasOwn(PRIVATE_TO_PLANNER, field)));
  return { ...change, before: open(change.before), after: open(change.after) };
}
