import { z } from "zod";
import type { Finding } from "../audit/report.ts";
import { counted } from "../audit/words.ts";
import { clipped } from "../plan/clipped.ts";
import { keyOf } from "../workspace/changes.ts";
import type { Line } from "../workspace/lines.ts";
import type { Offer, Solving } from "../workspace/offer.ts";
import { obstaclesTo, type Proposal } from "../workspace/proposal.ts";
import { THE_PERSONS, type WorkspaceRefusal } from "../workspace/refusal.ts";
import type { WorkspaceState } from "../workspace/state.ts";
import { describeEffect, describeObstacles, describeWeakening } from "../workspace/words.ts";
import { roomIn, sentences, sharing } from "./budget.ts";
import { caveatFields, caveatNote, tapeNote } from "./caveats.ts";
import { aboutFloor, findingsFor } from "./privacy.ts";
import type { AgentWorkspace, Success } from "./tool.ts";

export const baseRevision = z
  .int()
  .describe("The revision that you last read. If the plan has changed since, this is refused.");
export const reason = z
  .string()
  .max(300)
  .optional()
  .describe("Why, in a sentence. The person sees it on each of these changes.");
export const startOver = z.boolean().optional().describe("Discards the changes that you have staged so far.");

/** Each change is a pass over the plan, made while the page waits. */
const MAX_CHANGES = 500;

/** A list of commands. Whatever a tool lets through, the command layer's guard judges what each then does. */
export const changesOf = <S extends z.ZodType>(change: S): z.ZodArray<S> =>
  z.array(change).min(1).max(MAX_CHANGES).describe("Applied in order, whole or not at all.");

export interface Staging {
  baseRevision: number;
  reason?: string;
  startOver?: boolean;
}

type Staged = Promise<Success | WorkspaceRefusal>;

function replacing({ proposal }: WorkspaceState, { startOver }: Staging): { replaces?: string } | WorkspaceRefusal {
  if (!startOver) return {};
  const isShared = proposal?.stale === false && proposal.parts.some(({ askedBy }) => askedBy === "person");
  return isShared ? THE_PERSONS : { replaces: proposal?.hash };
}

/** Adds an offer's commands to the open proposal, and says how that now stands. */
export async function stageOffer(
  workspace: AgentWorkspace,
  input: Staging,
  offer: Offer,
  signal?: AbortSignal,
): Staged {
  const replaced = replacing(workspace.state, input);
  if ("code" in replaced) return replaced;
  const staged = await workspace.stage(input.baseRevision, { reason: input.reason, ...offer, ...replaced }, signal);
  return staged.ok ? describeStaged(workspace, staged.proposal) : staged;
}

/** Adds what a solver finds for the plan as proposed. `needless` is the sentence for when there is nothing to do. */
export async function stageSolution(
  workspace: AgentWorkspace,
  input: Staging,
  solved: Solving,
  needless: string,
  signal?: AbortSignal,
): Staged {
  const replaced = replacing(workspace.state, input);
  if ("code" in replaced) return replaced;
  const staged = await workspace.solve(input.baseRevision, { solved, ...replaced }, signal);
  if (!staged.ok) return { ...staged, message: aboutFloor(staged.message, workspace.state) };
  if (staged.proposal) return describeStaged(workspace, staged.proposal, staged.added ? undefined : needless);
  return { ok: true, summary: `${needless} Nothing was staged.`, revision: input.baseRevision, proposalHash: null };
}

/** Tells the lines of a proposal. A solver's reason for moving a guest may be their wheelchair, so is left to `explain`. */
export function lineTeller(state: WorkspaceState, { unticked, parts }: Proposal): (line: Line) => string {
  const [left, isRepair] = [new Set(unticked), parts.every(({ solved }) => solved?.by === "repair")];
  return ({ id, name, action, weakens, reason }) => {
    const marks = `${weakens ? "Weakens the checks: " : ""}${left.has(id) ? "(unticked) " : ""}`;
    return clipped(`${marks}${name} ${action}${isRepair && reason ? `. ${aboutFloor(reason, state)}` : ""}`, 160);
  };
}

function describeAddition({ lines, parts }: Proposal, state: WorkspaceState): string {
  const count = counted(lines.length, "change");
  const staged = parts.length > 1 ? `Added to the open proposal, which now has ${count}` : `Staged ${count}`;
  const { summary, blockedBy } = parts[parts.length - 1];
  const found = summary && !blockedBy && clipped(aboutFloor(summary, state), 260);
  return sentences(`${staged}; the plan itself has not moved.`, found);
}

/** What every staging tool returns: what the proposal as a whole would change, fix and break. */
export async function describeStaged(
  workspace: AgentWorkspace,
  proposal: Proposal,
  opening?: string,
): Promise<Success> {
  const report = await workspace.audit(proposal.plan);
  const { state } = workspace;
  const { hash, baseRevision, lines, effect, parts } = proposal;
  const [obstacles, weakening] = [obstaclesTo(proposal), describeWeakening(proposal)];
  const isRoom = !effect.rota?.alone;
  const head: Success = {
    ok: true,
    summary: sentences(
      opening ?? describeAddition(proposal, state),
      describeEffect(effect),
      isRoom && tapeNote(report),
      isRoom && caveatNote(report),
      weakening,
      proposal.unticked.length > 0 && "Only ticked changes count, and only the person can tick.",
      obstacles && clipped(aboutFloor(describeObstacles(state.plan, obstacles), state), 240),
      "Ask the person to press Approve, then call apply_layout_patch.",
    ),
    revision: baseRevision,
    proposalHash: hash,
    verdict: isRoom ? effect.verdict : effect.rota?.verdict,
    ...(isRoom && caveatFields(report)),
    weakensChecks: weakening !== "",
  };
  const messages = (ofRoom: Finding[], ofRota: Finding[] = []): string[] =>
    [...findingsFor(ofRoom, proposal.plan, state), ...ofRota].map(({ message }) => clipped(message, 140));
  // What weakens the checks comes first, and then what this call added.
  const latest = new Set(parts[parts.length - 1].patch.map(keyOf));
  const rank = ({ id, weakens }: Line): number => (weakens ? 0 : latest.has(id) ? 1 : 2);
  const all = {
    breaks: messages(effect.breaks, effect.rota?.breaks),
    changes: lines.toSorted((a, b) => rank(a) - rank(b)).map(lineTeller(state, proposal)),
    fixes: messages(effect.fixes, effect.rota?.fixes),
  };
  const note = (count: number): string =>
    `The lists leave out ${counted(count, "line")}: get_layout_state lists every change.`;
  const { lists, leftOut } = sharing(all, roomIn({ ...head, changes: [], fixes: [], breaks: [] }) - note(1e5).length);
  return { ...head, summary: sentences(head.summary, leftOut > 0 && note(leftOut)), ...lists };
}
