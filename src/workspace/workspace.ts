import type { Repair } from "../arrange/repair.ts";
import type { Report } from "../audit/report.ts";
import { type Command, dispatch, type Outcome } from "../commands/dispatch.ts";
import type { Actor } from "../commands/guard.ts";
import { applyPatch, invert, same } from "../plan/patch.ts";
import type { Plan } from "../plan/plan.ts";
import { issueReceipt } from "../receipts/issue.ts";
import { NO_HISTORY, type Step, withStep } from "./history.ts";
import type { Request, Solver } from "./offer.ts";
import { draftProposal, type Proposal, placements, proposalHash } from "./proposal.ts";
import { PLAN_CHANGED, type Result, refuse } from "./refusal.ts";
import { type Issued, isCurrent, type Snapshot, type WorkspaceState } from "./state.ts";
import { describeLocks } from "./words.ts";

/** What a workspace cannot do for itself. The app runs the audit and the repair in workers. */
export interface Services {
  /** Milliseconds since 1970. */
  clock(): number;
  audit(plan: Plan): Promise<Report>;
  /** May reject once `signal` is aborted. */
  repair(plan: Plan, signal: AbortSignal): Promise<Repair>;
  solvers?: Record<string, Solver>;
}

/**
 * One open plan with its history, proposal and receipts.
 *
 * Anything can happen during an `await`. So each async method does its slow work first, checks that what it started
 * from still stands, and then changes the state in one step. One that rejects or is refused has changed nothing.
 */
export class Workspace {
  #state: WorkspaceState;
  readonly #services: Services;
  readonly #listeners = new Set<(state: WorkspaceState, before: WorkspaceState) => void>();
  readonly #reports = new WeakMap<Plan, Promise<Report>>();
  /** The repair searches under way, which a commit makes pointless. */
  readonly #searches = new Set<AbortController>();
  /** Requests to stage are numbered, so that a slow one never replaces the result of a later one. */
  #requests = { begun: 0, staged: 0 };
  /** Receipts are issued one after another, since each names the one before. */
  #lastIssue: Promise<unknown> = Promise.resolve();

  constructor(plan: Plan, services: Services) {
    this.#services = services;
    const revision = services.clock();
    this.#state = { plan, revision, history: NO_HISTORY, proposal: undefined, receipts: [], stuck: undefined };
  }

  get state(): WorkspaceState {
    return this.#state;
  }

  subscribe(listener: (state: WorkspaceState, before: WorkspaceState) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  snapshot(): Snapshot {
    const { plan, revision, history, proposal, receipts } = this.#state;
    return { plan, revision, history, receipts, ...(proposal && { proposal }) };
  }

  /** The plan is open on return. The promise waits for its proposal to be bound afresh, without its approval. */
  async open({ plan, revision: stored = 0, history = NO_HISTORY, proposal, receipts = [] }: Snapshot): Promise<void> {
    this.#commit({ plan, history, receipts, proposal }, stored);
    if (!proposal || proposal.stale) return;
    const { revision, proposal: unbound } = this.#state;
    const hash = await proposalHash(revision, proposal.patch);
    if (this.#state.revision !== revision || this.#state.proposal !== unbound) return;
    this.#set({ proposal: { ...proposal, baseRevision: revision, hash, approved: false } });
  }

  /** A person's edit, as one undo step. */
  edit(commands: Command[], label: string): Outcome {
    const outcome = dispatch(this.#state.plan, commands, "person");
    if (outcome.ok && outcome.patch.length > 0) {
      this.#commit({ plan: outcome.plan, history: withStep(this.#state.history, { label, patch: outcome.patch }) });
    }
    return outcome;
  }

  undo(): Step | undefined {
    const { past, future } = this.#state.history;
    const step = past.at(-1);
    if (!step) return undefined;
    const plan = applyPatch(this.#state.plan, invert(step.patch));
    this.#commit({ plan, history: { past: past.slice(0, -1), future: [...future, step] } });
    return step;
  }

  redo(): Step | undefined {
    const { past, future } = this.#state.history;
    const step = future.at(-1);
    if (!step) return undefined;
    const plan = applyPatch(this.#state.plan, step.patch);
    this.#commit({ plan, history: { past: [...past, step], future: future.slice(0, -1) } });
    return step;
  }

  /** Each plan is audited once, however many ask. */
  audit(plan: Plan): Promise<Report> {
    let report = this.#reports.get(plan);
    if (!report) {
      report = this.#services.audit(plan);
      report.catch(() => this.#reports.delete(plan));
      this.#reports.set(plan, report);
    }
    return report;
  }

  /** Makes the commands the open proposal, in place of any other. */
  stage(baseRevision: number, request: Request, signal?: AbortSignal): Promise<Result<{ proposal: Proposal }>> {
    return this.#stage(baseRevision, request, ++this.#requests.begun, signal);
  }

  /** Searches for a repair and stages it. If nothing fails there is no proposal. */
  async stageRepair(
    baseRevision: number,
    askedBy: Actor,
    signal?: AbortSignal,
  ): Promise<Result<{ proposal?: Proposal }>> {
    const { plan, revision } = this.#state;
    if (revision !== baseRevision) return PLAN_CHANGED;
    const ticket = ++this.#requests.begun;
    const found = await this.#search(plan, signal);
    if (!found) return PLAN_CHANGED;
    if (found.status === "clean") return { ok: true };
    const repair = { blockedBy: found.blockedBy };
    const commands = placements(plan, found.plan);
    if (commands.length > 0)
      return this.#stage(baseRevision, { askedBy, commands, solved: { by: "repair" }, ...repair }, ticket, signal);
    this.#set({ stuck: repair });
    const locks = describeLocks(plan, repair.blockedBy);
    return refuse("NO_REPAIR", `No way was found to fix this by moving unlocked furniture. ${locks}`.trim());
  }

  /** For the interface alone: no tool may reach this. `hash` is that of the proposal that the person was shown. */
  approve(hash: string): Result<{ proposal: Proposal }> {
    const found = this.#openProposal(hash);
    if (found.ok) this.#set({ proposal: { ...found.proposal, approved: true } });
    return found;
  }

  dismiss(): void {
    this.#set({ proposal: undefined, stuck: undefined });
  }

  /** Commits the approved proposal as one undo step, together with the receipt of a new audit. */
  apply(hash: string, signal?: AbortSignal): Promise<Result<Issued & { revision: number }>> {
    // Judged as the call arrives too, so that waiting its turn can never win it an approval that it did not have.
    const arriving = this.#approvedProposal(hash);
    if (!arriving.ok) return Promise.resolve(arriving);
    const { commands, patch } = arriving.proposal;
    // A stored proposal is only data. It reaches the plan through the command layer, and must do what was shown.
    const outcome = dispatch(this.#state.plan, commands, "agent");
    if (!outcome.ok || !same(outcome.patch, patch)) return Promise.resolve(PLAN_CHANGED);

    return this.#inTurn(async () => {
      const issued = await this.#issue(outcome.plan, hash);
      signal?.throwIfAborted();
      const still = this.#approvedProposal(hash);
      if (!still.ok) return still;
      const history = withStep(this.#state.history, { label: "Apply proposal", patch });
      this.#commit({ plan: issued.plan, history, proposal: undefined, receipts: [...this.#state.receipts, issued] });
      return { ok: true, ...issued, revision: this.#state.revision };
    });
  }

  /** The receipt of the plan as it stands: the latest one if that still holds, else a new one. */
  receipt(signal?: AbortSignal): Promise<Result<Issued & { revision: number }>> {
    return this.#inTurn(async () => {
      const { plan, revision, receipts } = this.#state;
      const latest = receipts.at(-1);
      const issued = await this.#issue(plan);
      signal?.throwIfAborted();
      if (this.#state.revision !== revision) return PLAN_CHANGED;
      const holds = latest && isCurrent(latest, plan) && latest.receipt.body.verdict === issued.receipt.body.verdict;
      if (holds) return { ok: true, ...latest, revision };
      this.#set({ receipts: [...receipts, issued] });
      return { ok: true, ...issued, revision };
    });
  }

  async #stage(
    baseRevision: number,
    request: Request,
    ticket: number,
    signal?: AbortSignal,
  ): Promise<Result<{ proposal: Proposal }>> {
    if (this.#state.revision !== baseRevision) return PLAN_CHANGED;
    const drafted = await draftProposal(this.#state, request, (plan) => this.audit(plan));
    signal?.throwIfAborted();
    if (this.#state.revision !== baseRevision) return PLAN_CHANGED;
    if (!drafted.ok) return drafted;
    if (ticket < this.#requests.staged) return refuse("STATE_CHANGED", "A newer proposal was staged meanwhile.");
    this.#requests.staged = ticket;
    this.#set({ proposal: drafted.proposal, stuck: undefined });
    return drafted;
  }

  /** Undefined if the plan changed before the search was done. */
  async #search(plan: Plan, signal?: AbortSignal): Promise<Repair | undefined> {
    signal?.throwIfAborted();
    const { revision } = this.#state;
    const search = new AbortController();
    signal?.addEventListener("abort", () => search.abort(), { signal: search.signal });
    this.#searches.add(search);
    try {
      const found = await this.#services.repair(plan, search.signal);
      signal?.throwIfAborted();
      return this.#state.revision === revision ? found : undefined;
    } catch (error) {
      if (this.#state.revision === revision) throw error;
      return undefined;
    } finally {
      this.#searches.delete(search);
    }
  }

  #openProposal(hash: string): Result<{ proposal: Proposal }> {
    const { proposal, receipts } = this.#state;
    if (receipts.some(({ receipt }) => receipt.body.proposalHash === hash)) {
      return refuse("STATE_CHANGED", "That proposal has been applied already.");
    }
    if (proposal?.hash !== hash) return refuse("STATE_CHANGED", "That is not the open proposal, so nothing was moved.");
    if (proposal.stale) return refuse("STATE_CHANGED", "The plan changed after that proposal, so nothing was moved.");
    return { ok: true, proposal };
  }

  #approvedProposal(hash: string): Result<{ proposal: Proposal }> {
    const found = this.#openProposal(hash);
    if (!found.ok || found.proposal.approved) return found;
    return refuse("NOT_APPROVED", "Nobody has approved this proposal, so nothing was moved.");
  }

  async #issue(plan: Plan, proposalHash?: string): Promise<Issued> {
    const previousHash = this.#state.receipts.at(-1)?.receipt.hash;
    const report = await this.audit(plan);
    const issuedAt = new Date(this.#services.clock());
    return { plan, receipt: await issueReceipt(plan, report, { issuedAt, proposalHash, previousHash }) };
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.#lastIssue.then(work, work);
    this.#lastIssue = turn;
    return turn;
  }

  /** The clock keeps revisions apart across reloads and plans; counting keeps them apart if it stalls or goes back. */
  #commit(changes: Partial<WorkspaceState>, storedRevision = 0): void {
    const revision = Math.max(this.#state.revision + 1, storedRevision + 1, this.#services.clock());
    const { proposal } = { ...this.#state, ...changes };
    this.#set({
      ...changes,
      revision,
      stuck: undefined,
      proposal: proposal && !proposal.stale ? { ...proposal, approved: false, stale: true } : proposal,
    });
    for (const search of this.#searches) search.abort();
  }

  #set(changes: Partial<WorkspaceState>): void {
    const before = this.#state;
    this.#state = { ...before, ...changes };
    for (const listener of this.#listeners) listener(this.#state, before);
  }
}
