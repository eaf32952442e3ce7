import type { RepairChoice } from "../arrange/choices.ts";
import type { Repair, RepairRequest } from "../arrange/repair.ts";
import type { Report } from "../audit/report.ts";
import { counted } from "../audit/words.ts";
import { type Command, dispatch, dispatchPlan, type Outcome } from "../commands/dispatch.ts";
import type { Actor } from "../commands/guard.ts";
import type { RotaReport } from "../crew/audit.ts";
import { applyPatch, diff, invert, type Patch, same } from "../plan/patch.ts";
import type { Plan } from "../plan/plan.ts";
import type { ReceiptContext } from "../receipts/issue.ts";
import { type Issued, type Published, partOf, type Signed, type SignedReceipt } from "../receipts/receipt.ts";
import { NOTHING_PREPARED, type Signing } from "../receipts/signing.ts";
import { describePatch, type Entry, type Happening, withEntry } from "./activity.ts";
import { keyOf } from "./changes.ts";
import { NO_HISTORY, type Step, withStep } from "./history.ts";
import type { Line } from "./lines.ts";
import type { Request, Search, Solver } from "./offer.ts";
import type { Proposal } from "./proposal.ts";
import type { Ask } from "./questions.ts";
import { PLAN_CHANGED, type Result, refuse } from "./refusal.ts";
import { Stager } from "./stager.ts";
import { isCurrent, type Snapshot, type WorkspaceState } from "./state.ts";
import { inTurns } from "./turns.ts";

/** What a workspace cannot do for itself. The app runs the audit and the solvers in workers. */
export interface Services {
  /** Milliseconds since 1970. */
  clock(): number;
  audit(plan: Plan): Promise<Report>;
  auditRota(plan: Plan): Promise<RotaReport>;
  /** `linesOf`, which is too slow for the page at 2,000 changes. */
  lines(plan: Plan, patch: Patch): Promise<Line[]>;
  /** The solver named "repair", unless `solvers` has one. May reject once `signal` is aborted. */
  repair(plan: Plan, signal: AbortSignal, request?: RepairRequest): Promise<Repair>;
  repairChoices(plan: Plan, request: RepairRequest, signal?: AbortSignal): Promise<RepairChoice[]>;
  ask: Ask;
  solvers?: Record<string, Solver>;
}

/** Makes a signed receipt, with a key that the workspace never sees. */
type Signer = (plan: Plan, signing: Signing, context: ReceiptContext) => Promise<SignedReceipt>;

/** Edits of the same things that follow within this many milliseconds, as from a held arrow key, share an entry. */
const RUN_OF_EDITS = 1_000;

/** Work that fails is forgotten, so that it can be tried again. */
function once<T>(results: WeakMap<Plan, Promise<T>>, plan: Plan, work: () => Promise<T>): Promise<T> {
  let result = results.get(plan);
  if (!result) {
    result = work();
    result.catch(() => results.delete(plan));
    results.set(plan, result);
  }
  return result;
}

/**
 * One open plan with its history, proposal, receipts and activity.
 *
 * Anything can happen during an `await`. So each async method does its slow work first, checks that what it started
 * from still stands, and then changes the state in one step. One that rejects or is refused has changed nothing.
 */
export class Workspace {
  #state: WorkspaceState;
  readonly #services: Services;
  readonly #stager: Stager;
  readonly #listeners = new Set<(state: WorkspaceState, before: WorkspaceState) => void>();
  readonly #reports = new WeakMap<Plan, Promise<Report>>();
  readonly #rotaReports = new WeakMap<Plan, Promise<RotaReport>>();
  /** Receipts are issued one after another, since each names the one before. */
  readonly #inTurn = inTurns();
  #lastRun?: { from: Plan; keys: string; entry?: Entry };

  constructor(plan: Plan, services: Services) {
    this.#services = services;
    const revision = services.clock();
    const nothingYet = {
      history: NO_HISTORY,
      activity: [],
      proposal: undefined,
      receipts: [],
      signing: NOTHING_PREPARED,
      stuck: undefined,
    };
    this.#state = { plan, revision, openedAt: revision, sharesNeeds: false, ...nothingYet };
    this.#stager = new Stager(this, services, (changes, happening) => this.#set(changes, happening));
  }

  get state(): WorkspaceState {
    return this.#state;
  }

  subscribe(listener: (state: WorkspaceState, before: WorkspaceState) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  snapshot(): Snapshot {
    const { plan, revision, history, activity, proposal, receipts, signing, sharesNeeds } = this.#state;
    return { plan, revision, history, activity, receipts, signing, sharesNeeds, ...(proposal && { proposal }) };
  }

  /** The plan is open on return. The promise waits for its proposal to be bound afresh, without its approval. */
  async open(snapshot: Snapshot): Promise<void> {
    const { plan, history = NO_HISTORY, activity = [], receipts = [], signing = NOTHING_PREPARED } = snapshot;
    const revision = this.#nextRevision(Math.max(snapshot.revision ?? 0, activity.at(-1)?.revision ?? 0));
    const stored = snapshot.proposal && { ...snapshot.proposal, approved: false };
    const proposal = stored?.stale === false ? { ...stored, checking: stored.checking ?? stored.unticked } : stored;
    const kept = { plan, history, activity, receipts, signing, proposal, sharesNeeds: snapshot.sharesNeeds === true };
    this.#set({ ...kept, revision, openedAt: revision, stuck: undefined });
    await this.#stager.check();
  }

  /** A person's edit, as one undo step. */
  edit(commands: Command[], label: string): Outcome {
    const { plan, history, activity } = this.#state;
    const outcome = dispatch(plan, commands, "person");
    if (!outcome.ok || outcome.patch.length === 0) return outcome;
    const [run, last, keys] = [this.#lastRun, activity.at(-1), `${label} ${outcome.patch.map(keyOf)}`];
    const goesOn = last && run?.entry === last && run.keys === keys && this.#services.clock() - last.at < RUN_OF_EDITS;
    const from = goesOn ? run.from : plan;
    const text = describePatch(from, goesOn ? diff(from, outcome.plan) : outcome.patch);
    this.#commit(
      {
        plan: outcome.plan,
        history: withStep(history, { label, patch: outcome.patch }),
        activity: goesOn ? activity.slice(0, -1) : activity,
      },
      { by: "person", kind: "edit", text },
    );
    this.#lastRun = { from, keys, entry: this.#state.activity.at(-1) };
    return outcome;
  }

  /** Takes back the latest thing done, which may be an approval that has not been applied yet. */
  undo(): Step | undefined {
    const { history, proposal } = this.#state;
    if (proposal?.approved) {
      const text = "Took back the approval.";
      this.#set({ proposal: { ...proposal, approved: false } }, { by: "person", kind: "withdraw", text });
      return { label: "Approval", patch: [] };
    }
    const { past, future } = history;
    const step = past.at(-1);
    if (step) this.#travel("undo", invert(step.patch), { past: past.slice(0, -1), future: [...future, step] });
    return step;
  }

  redo(): Step | undefined {
    const { past, future } = this.#state.history;
    const step = future.at(-1);
    if (step) this.#travel("redo", step.patch, { past: [...past, step], future: future.slice(0, -1) });
    return step;
  }

  /** Each plan is audited once, however many ask. */
  audit(plan: Plan): Promise<Report> {
    return once(this.#reports, plan, () => this.#services.audit(plan));
  }

  auditRota(plan: Plan): Promise<RotaReport> {
    return once(this.#rotaReports, plan, () => this.#services.auditRota(plan));
  }

  readonly ask: Ask = (...question) => this.#services.ask(...question);

  /** For the interface alone: whether tools may say who has which diet or need. */
  shareNeeds(sharesNeeds: boolean): void {
    const text = sharesNeeds
      ? "Let agents see each guest's diet and needs."
      : "Hid guests' diets and needs from agents.";
    if (sharesNeeds !== this.#state.sharesNeeds) this.#set({ sharesNeeds }, { by: "person", kind: "share", text });
  }

  /** Adds commands to the open proposal, or opens one. A stale proposal is replaced. */
  stage(baseRevision: number, request: Request, signal?: AbortSignal): Promise<Result<{ proposal: Proposal }>> {
    return this.#stager.stage(baseRevision, request, signal);
  }

  /** Runs a solver on the plan as proposed, and stages what it finds. `added` is false if there was nothing to do. */
  solve(baseRevision: number, search: Search, signal?: AbortSignal): ReturnType<Stager["solve"]> {
    return this.#stager.solve(baseRevision, search, signal);
  }

  /** Takes lines that an agent asked for out of the open proposal, with those that need them. None left closes it. */
  retract(...request: Parameters<Stager["retract"]>): ReturnType<Stager["retract"]> {
    return this.#stager.retract(...request);
  }

  /** The different ways to repair the committed plan. Nothing is staged. */
  repairChoices(request: RepairRequest, signal?: AbortSignal): Promise<RepairChoice[]> {
    return this.#services.repairChoices(this.#state.plan, request, signal);
  }

  /** Renews a stale proposal. `lost` names the lines that the person's edits have overtaken. */
  planAgain(signal?: AbortSignal): ReturnType<Stager["planAgain"]> {
    return this.#stager.planAgain(signal);
  }

  /** For the interface alone. The ticks show and the approval is void at once; the promise waits for the new hash. */
  tick(lineIds: string[], ticked: boolean): Promise<Result<object>> {
    return this.#stager.tick(lineIds, ticked);
  }

  /** Waits until the proposal's hash and effect are those of its ticks. */
  async settled(): Promise<void> {
    await this.#stager.check();
  }

  /** For the interface alone: no tool may reach this. `hash` is that of the proposal that the person was shown. */
  approve(hash: string): Result<{ proposal: Proposal }> {
    const found = this.#openProposal(hash);
    if (!found.ok || found.proposal.approved) return found;
    const { lines, unticked, patch } = found.proposal;
    if (patch.length === 0) return refuse("INVALID_INPUT", "Nothing is ticked, so there is nothing to approve.");
    const share = unticked.length > 0 ? `${lines.length - unticked.length} of ` : "";
    const text = `Approved ${share}${counted(lines.length, "change")}.`;
    this.#set({ proposal: { ...found.proposal, approved: true } }, { by: "person", kind: "approve", text });
    return found;
  }

  /** Agents can read the reason. */
  dismiss(reason = ""): void {
    const text = reason.trim() ? `Dismissed the proposal: “${reason.trim()}”` : "Dismissed the proposal.";
    this.#set(
      { proposal: undefined, stuck: undefined },
      this.#state.proposal && { by: "person", kind: "dismiss", text },
    );
  }

  /** Commits the approved proposal as one undo step, together with the receipt of a new audit. */
  apply(hash: string, by: Actor = "person", signal?: AbortSignal): Promise<Result<Issued & { revision: number }>> {
    // Judged as the call arrives too, so that waiting its turn can never win it an approval that it did not have.
    const arriving = this.#approvedProposal(hash);
    if (!arriving.ok) return Promise.resolve(arriving);
    const { plan, patch } = arriving.proposal;
    const outcome = dispatchPlan(this.#state.plan, plan, "agent");
    if (!outcome.ok || !same(outcome.patch, patch)) return Promise.resolve(PLAN_CHANGED);

    return this.#inTurn(async () => {
      const issued = await this.#issue(outcome.plan, hash);
      signal?.throwIfAborted();
      const still = this.#approvedProposal(hash);
      if (!still.ok) return still;
      const history = withStep(this.#state.history, { label: "Apply proposal", patch });
      this.#commit(
        { plan: issued.plan, history, proposal: undefined, receipts: [...this.#state.receipts, issued] },
        { by, kind: "apply", text: `Applied the proposal: ${describePatch(this.#state.plan, patch)}` },
      );
      return { ok: true, ...issued, revision: this.#state.revision };
    });
  }

  /** The receipt of the plan as it stands: the latest one if that still holds, else a new one. */
  receipt(signal?: AbortSignal): Promise<Result<Issued & { revision: number }>> {
    return this.#inTurn(async () => {
      const { plan, revision, receipts } = this.#state;
      const latest = receipts.findLast(({ receipt }) => !partOf(receipt.body));
      const issued = await this.#issue(plan);
      signal?.throwIfAborted();
      if (this.#state.revision !== revision) return PLAN_CHANGED;
      const holds = latest && isCurrent(latest, plan) && latest.receipt.body.verdict === issued.receipt.body.verdict;
      if (holds) return { ok: true, ...latest, revision };
      this.#set({ receipts: [...receipts, issued] });
      return { ok: true, ...issued, revision };
    });
  }

  /** For the interface alone: no tool may accept a finding or enter a taped width. */
  prepare(changes: Partial<Signing>): void {
    this.#set({ signing: { ...this.#state.signing, ...changes } });
  }

  /** For the interface alone: no tool may reach this. `revision` is that of the plan that the person was shown. */
  sign(revision: number, sign: Signer): Promise<Result<Signed>> {
    return this.#inTurn(async () => {
      const { plan, receipts, signing } = this.#state;
      if (this.#state.revision !== revision) return PLAN_CHANGED;
      const signed = { plan, receipt: await sign(plan, signing, this.#nextInChain()) };
      if (this.#state.revision !== revision || this.#state.signing !== signing) return PLAN_CHANGED;
      const { part, exceptions } = signed.receipt.body.signOff;
      const text = `Signed the ${part}${exceptions.length > 0 ? `, with ${counted(exceptions.length, "exception")}` : ""}.`;
      this.#set({ receipts: [...receipts, signed] }, { by: "person", kind: "sign", text });
      return { ok: true, ...signed };
    });
  }

  /** For the interface alone: no tool may reach this. `revision` is that of the rota that the person was shown. */
  publish(
    revision: number,
    publish: (plan: Plan, context: ReceiptContext) => Promise<Published>,
  ): Promise<Result<Published>> {
    return this.#inTurn(async () => {
      const { plan, receipts } = this.#state;
      const published = { ...(await publish(plan, this.#nextInChain())), plan };
      if (this.#state.revision !== revision) return PLAN_CHANGED;
      const text = `Published the rota for ${counted(published.circular.to.length, "person", "people")}.`;
      this.#set({ receipts: [...receipts, published] }, { by: "person", kind: "publish", text });
      return { ok: true, ...published };
    });
  }

  /** Adds to the activity something that the workspace cannot see for itself, such as a tool call. */
  record(happening: Happening): void {
    this.#set({}, happening);
  }

  #travel(kind: "undo" | "redo", patch: Patch, history: WorkspaceState["history"]): void {
    const { plan } = this.#state;
    const text = `${kind === "undo" ? "Undo" : "Redo"}: ${describePatch(plan, patch)}`;
    this.#commit({ plan: applyPatch(plan, patch), history }, { by: "person", kind, text });
  }

  #openProposal(hash: string): Result<{ proposal: Proposal }> {
    const { proposal, receipts } = this.#state;
    if (receipts.some(({ receipt }) => receipt.body.proposalHash === hash)) {
      return refuse("STATE_CHANGED", "That proposal has been applied already.");
    }
    if (!proposal) return refuse("STATE_CHANGED", "No proposal is open, so nothing was moved.");
    if (proposal.stale) return refuse("STATE_CHANGED", "The plan changed after that proposal, so nothing was moved.");
    if (proposal.hash !== hash || proposal.checking) {
      return refuse("STATE_CHANGED", "That is not the proposal as it now stands, so nothing was moved.");
    }
    return { ok: true, proposal };
  }

  #approvedProposal(hash: string): Result<{ proposal: Proposal }> {
    const found = this.#openProposal(hash);
    if (!found.ok || found.proposal.approved) return found;
    return refuse("NOT_APPROVED", "Nobody has approved this proposal, so nothing was moved.");
  }

  async #issue(plan: Plan, proposalHash?: string): Promise<Issued> {
    const [report, { issueReceipt }] = await Promise.all([this.audit(plan), import("../receipts/issue.ts")]);
    return { plan, receipt: await issueReceipt(plan, report, { ...this.#nextInChain(), proposalHash }) };
  }

  #nextInChain(): ReceiptContext {
    return { issuedAt: new Date(this.#services.clock()), previousHash: this.#state.receipts.at(-1)?.receipt.hash };
  }

  /** The clock keeps revisions apart across reloads and plans; counting keeps them apart if it stalls or goes back. */
  #nextRevision(stored = 0): number {
    return Math.max(this.#state.revision + 1, stored + 1, this.#services.clock());
  }

  #commit(changes: Partial<WorkspaceState>, happening: Happening): void {
    const { proposal: open } = { ...this.#state, ...changes };
    const proposal = open && !open.stale ? { ...open, approved: false, stale: true } : open;
    this.#set({ ...changes, revision: this.#nextRevision(), stuck: undefined, proposal }, happening);
  }

  #set(changes: Partial<WorkspaceState>, happening?: Happening): void {
    const before = this.#state;
    const state = { ...before, ...changes };
    if (happening) {
      state.activity = withEntry(state.activity, {
        at: this.#services.clock(),
        revision: state.revision,
        ...happening,
      });
    }
    this.#state = state;
    for (const listener of this.#listeners) listener(state, before);
  }
}
