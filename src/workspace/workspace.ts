import type { RepairChoice } from "../arrange/choices.ts";
import type { RepairRequest } from "../arrange/repair.ts";
import type { Report } from "../audit/report.ts";
import type { TightPlace } from "../audit/tight-places.ts";
import { counted } from "../audit/words.ts";
import { type Command, dispatch, type Outcome } from "../commands/dispatch.ts";
import type { Actor } from "../commands/guard.ts";
import type { RotaReport } from "../crew/audit.ts";
import { applyPatch, diff, invert, type Patch, same } from "../plan/patch.ts";
import type { Plan } from "../plan/plan.ts";
import type { TapedWidth } from "../receipts/receipt.ts";
import { type Acceptance, NOTHING_PREPARED } from "../receipts/signing.ts";
import { describeTape, placeKey, standingTapes, withTapes } from "../receipts/taped.ts";
import { describePatch, type Entry, type Happening, withEntry } from "./activity.ts";
import { openProposal } from "./approval.ts";
import { keyOf } from "./changes.ts";
import { NO_HISTORY, type Step, withStep } from "./history.ts";
import { Notary } from "./notary.ts";
import type { Request, Search } from "./offer.ts";
import type { Proposal } from "./proposal.ts";
import type { Ask } from "./questions.ts";
import { type Result, refuse } from "./refusal.ts";
import type { Services } from "./services.ts";
import { Stager } from "./stager.ts";
import type { Snapshot, WorkspaceState, Writer } from "./state.ts";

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
  readonly #notary: Notary;
  readonly #listeners = new Set<(state: WorkspaceState, before: WorkspaceState) => void>();
  readonly #reports = new WeakMap<Plan, Promise<Report>>();
  readonly #tightPlaces = new WeakMap<Plan, Promise<TightPlace[]>>();
  readonly #rotaReports = new WeakMap<Plan, Promise<RotaReport>>();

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
    const writer: Writer = { set: (...change) => this.#set(...change), commit: (...change) => this.#commit(...change) };
    this.#stager = new Stager(this, services, writer.set);
    this.#notary = new Notary(this, services, writer);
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

  /** The one source of verdicts on a room: the audit of its drawing, with the widths that have been taped. */
  async audit(plan: Plan): Promise<Report> {
    const report = await once(this.#reports, plan, () => this.#services.audit(plan));
    return withTapes(report, plan, await this.tapesOn(plan));
  }

  /** The taped widths that count for a plan, each held to its limit there. */
  async tapesOn(plan: Plan): Promise<TapedWidth[]> {
    if (this.#state.signing.taped.length === 0) return [];
    const places = await once(this.#tightPlaces, plan, () => this.ask("tightPlaces", plan));
    return standingTapes(this.#state.signing.taped, plan, places);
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
    const found = openProposal(this.#state, hash);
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
  apply(hash: string, by: Actor = "person", signal?: AbortSignal): ReturnType<Notary["apply"]> {
    return this.#notary.apply(hash, by, signal);
  }

  /** The receipt of the plan as it stands: the latest one if that still holds, else a new one. */
  receipt(signal?: AbortSignal): ReturnType<Notary["receipt"]> {
    return this.#notary.receipt(signal);
  }

  /** For the interface alone: no tool may accept a finding. */
  setAcceptances(acceptances: Acceptance[]): void {
    this.#set({ signing: { ...this.#state.signing, acceptances } });
  }

  /**
   * For the interface alone: enters the width of a place in the real room or, with none, clears it. Verdicts rest on
   * it, so it makes a new revision as an edit does, and whatever was judged or approved before is out of date.
   */
  tape({ items, at, drawn, required }: Omit<TapedWidth, "taped">, width?: number): void {
    const { plan, signing } = this.#state;
    const others = signing.taped.filter((tape) => placeKey(tape) !== placeKey({ items }));
    const taped = width === undefined ? others : [...others, { items, at, drawn, required, taped: width }];
    const text = describeTape(plan, { items }, width);
    if (!same(taped, signing.taped))
      this.#commit({ signing: { ...signing, taped } }, { by: "person", kind: "edit", text });
  }

  /** For the interface alone: no tool may reach this. The revision is that of the plan that the person was shown. */
  sign(...request: Parameters<Notary["sign"]>): ReturnType<Notary["sign"]> {
    return this.#notary.sign(...request);
  }

  /** For the interface alone: no tool may reach this. The revision is that of the rota that the person was shown. */
  publish(...request: Parameters<Notary["publish"]>): ReturnType<Notary["publish"]> {
    return this.#notary.publish(...request);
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
