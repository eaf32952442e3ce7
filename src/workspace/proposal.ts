import type { Report } from "../audit/report.ts";
import { type Command, dispatch } from "../commands/dispatch.ts";
import { changesTo, diff, type Patch } from "../plan/patch.ts";
import type { Plan } from "../plan/plan.ts";
import { hashOf } from "../receipts/hash.ts";
import { type Effect, effectOf } from "./effect.ts";
import { type Line, linesOf } from "./lines.ts";
import type { Request } from "./offer.ts";
import { type Result, refuse } from "./refusal.ts";

/** A change that waits for a person's approval. */
export interface Proposal extends Request {
  patch: Patch;
  /** The plan as it would be. */
  plan: Plan;
  lines: Line[];
  effect: Effect;
  baseRevision: number;
  /** Covers the base revision and the patch. */
  hash: string;
  approved: boolean;
  /** The plan has changed since. It can no longer be approved or applied. */
  stale: boolean;
}

export const proposalHash = (baseRevision: number, patch: Patch): Promise<string> => hashOf({ baseRevision, patch });

export async function draftProposal(
  base: { plan: Plan; revision: number },
  request: Request,
  audit: (plan: Plan) => Promise<Report>,
): Promise<Result<{ proposal: Proposal }>> {
  const outcome = dispatch(base.plan, request.commands, "agent");
  if (!outcome.ok) return outcome;
  const { plan, patch } = outcome;
  if (patch.length === 0) return refuse("INVALID_INPUT", "These changes would leave the plan exactly as it is.");
  const [before, after, hash] = await Promise.all([audit(base.plan), audit(plan), proposalHash(base.revision, patch)]);
  const review = { lines: linesOf(base.plan, patch), effect: effectOf(before, after) };
  const binding = { baseRevision: base.revision, hash, approved: false, stale: false };
  return { ok: true, proposal: { ...request, patch, plan, ...review, ...binding } };
}

/** The commands that put each item where a repair left it. Stations go last, as their desks carry them along. */
export function placements(plan: Plan, repaired: Plan): Command[] {
  return changesTo(diff(plan, repaired), "items")
    .flatMap(({ after }) => (after && "x" in after ? [after] : []))
    .sort((a, b) => Number(a.type === "station") - Number(b.type === "station"))
    .map(({ id, x, y, rotation }) => ({ type: "place", id, x, y, ...(rotation !== undefined && { rotation }) }));
}
