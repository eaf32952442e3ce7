import { dispatch } from "../commands/dispatch.ts";
import { applyPatch, diff, invert, type Patch } from "../plan/patch.ts";
import { indexById, type Plan } from "../plan/plan.ts";
import { keyOf } from "./changes.ts";
import { type Base, NO_DRAFT, partOf, reasonsOf, tickedPlan, withPart } from "./draft.ts";
import type { Offer, Search, Solving } from "./offer.ts";
import type { Draft, Part, Proposal } from "./proposal.ts";
import { Rebase } from "./rebase.ts";
import type { Result } from "./refusal.ts";
import { leftOut } from "./ticks.ts";
import { nextTask } from "./turns.ts";

export type Solve = (plan: Plan, solving: Solving, tentative: boolean) => Promise<Result<{ offer?: Offer }>>;

/** The plan with the records of unticked lines locked or pinned, so that a solver works round them. */
function holding(plan: Plan, keys: Set<string>): Plan {
  const items = plan.items.map((item) =>
    keys.has(keyOf({ of: "items", id: item.id })) ? { ...item, locked: true } : item,
  );
  const guests = plan.guests?.map((guest) =>
    guest.table && keys.has(keyOf({ of: "guests", id: guest.id })) ? { ...guest, pinned: true } : guest,
  );
  const assignments = plan.assignments?.map((one) =>
    keys.has(keyOf({ of: "assignments", id: one.id })) ? { ...one, pinned: true } : one,
  );
  return { ...plan, items, ...(guests && { guests }), ...(assignments && { assignments }) };
}

async function solvedOn(
  plan: Plan,
  finding: Promise<Result<{ offer?: Offer }>>,
): Promise<Result<{ offer?: Offer; patch: Patch }>> {
  const found = await finding;
  if (!found.ok) return found;
  await nextTask();
  const outcome = dispatch(plan, found.offer?.commands ?? [], "agent");
  return outcome.ok ? { ...found, patch: outcome.patch } : outcome;
}

/**
 * Adds what a solver finds for the plan as ticked. It first tries to leave alone what is unticked; if there is no such
 * way, the lines that it needs stay unticked.
 */
export async function withSolution(
  base: Base,
  draft: Draft,
  search: Search,
  solve: Solve,
): Promise<Result<{ draft: Draft }>> {
  const { plan } = base;
  const [ticked, left] = [tickedPlan(plan, draft), leftOut(draft)];
  const held = left.size > 0 ? holding(ticked, left) : undefined;
  const round = held && (await solvedOn(held, solve(held, search.solved, true)));
  const found = round?.ok ? round : await solvedOn(ticked, solve(ticked, search.solved, false));
  if (!found.ok) return found;
  if (!found.offer) return { ok: true, draft };
  const items = indexById(ticked.items);
  const isLocked = (id: string): boolean => items.get(id)?.locked === true;
  const blockedBy = found.offer.blockedBy?.filter(isLocked);
  const remedies = found.offer.remedies?.filter(({ kind, items }) => kind !== "unlock" || items.every(isLocked));
  const part = partOf({ ...found.offer, ...search, title: search.title ?? found.offer.title, blockedBy, remedies });
  const rebase = new Rebase();
  await nextTask();
  const whole =
    draft.offered.length > 0
      ? rebase.onto(applyPatch(plan, draft.offered), found.patch)
      : applyPatch(plan, found.patch);
  // What it adds may have taken the id of an unticked line, and so been given another.
  const [keys, reasons] = [
    new Map(found.patch.map((change) => [rebase.keyFor(change), keyOf(change)])),
    reasonsOf(found.offer),
  ];
  return withPart(base, draft, { part, whole, reasons: (key) => reasons(keys.get(key) ?? key) });
}

/** What a stale proposal becomes on the plan as it is now, and the names of the lines that could not be kept. */
export async function replanned(
  base: Base,
  stale: Proposal,
  solve: Solve,
): Promise<Result<{ draft: Draft; lost: string[] }>> {
  const { plan } = base;
  const rebase = new Rebase(diff(applyPatch(stale.plan, invert(stale.patch)), plan));
  const left = leftOut(stale);
  const carryOver = (draft: Draft, { patch, ...part }: Part): Promise<Result<{ draft: Draft }>> => {
    const kept = part.solved ? patch.filter((change) => left.has(keyOf(change))) : patch;
    const whole = rebase.onto(applyPatch(plan, draft.offered), kept);
    const keys = new Map(patch.map((change) => [keyOf(change), rebase.keyFor(change)]));
    const reasons = new Map(stale.lines.map(({ id, reason }) => [keys.get(id), reason]));
    const unticked = [...draft.unticked, ...stale.unticked.flatMap((id) => keys.get(id) ?? [])];
    return withPart(base, draft, { part, whole, reasons: (key) => reasons.get(key), ticksOf: { ...stale, unticked } });
  };

  let draft = NO_DRAFT;
  for (const part of stale.parts) {
    const carried = await carryOver(draft, part);
    if (!carried.ok) return carried;
    const { askedBy, solved } = part;
    // A solver's own title may count what it found, but an agent's says who asked.
    const title = askedBy === "agent" ? part.title : undefined;
    const found = solved && (await withSolution(base, carried.draft, { askedBy, solved, title }, solve));
    // What was asked for is worth keeping even if a solver now finds no way. The effect then shows what is left.
    if (found && !found.ok && stale.parts.every(({ solved }) => solved)) return found;
    draft = found?.ok ? joined(draft, found.draft) : carried.draft;
  }
  const lost = new Set(rebase.lost.map(keyOf).filter((key) => !left.has(key)));
  return { ok: true, draft, lost: stale.lines.filter(({ id }) => lost.has(id)).map(({ name }) => name) };
}

/** Makes one part of a solver's unticked lines and its new ones, or the next planning would run it twice. */
function joined(earlier: Draft, draft: Draft): Draft {
  const [unticked, solution] = draft.parts.slice(earlier.parts.length);
  if (!solution) return draft;
  const renewed = new Set(solution.patch.map(keyOf));
  const patch = [...unticked.patch.filter((change) => !renewed.has(keyOf(change))), ...solution.patch];
  return { ...draft, parts: [...earlier.parts, { ...solution, patch }] };
}
