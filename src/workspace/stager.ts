import type { RepairRequest } from "../arrange/repair.ts";
import { counted } from "../audit/words.ts";
import type { Actor } from "../commands/guard.ts";
import { same } from "../plan/patch.ts";
import type { Happening } from "./activity.ts";
import type { Base } from "./draft.ts";
import type { Request, Search } from "./offer.ts";
import { type Draft, type Proposal, untickedIn } from "./proposal.ts";
import { PLAN_CHANGED, type Result, refuse } from "./refusal.ts";
import type { Services } from "./services.ts";
import type { Solve } from "./solve.ts";
import type { Writer } from "./state.ts";
import { withTicks } from "./ticks.ts";
import { inTurns } from "./turns.ts";
import type { Workspace } from "./workspace.ts";

const drafting = (): Promise<typeof import("./drafting.ts")> => import("./drafting.ts");

type Host = Pick<Workspace, "state" | "audit" | "auditRota" | "subscribe">;
type Store = Writer["set"];

/** Whether two proposals offer the same lines with the same ticks. Approval makes no difference. */
const isSameDraft = (a?: Proposal, b?: Proposal): boolean =>
  a?.lines === b?.lines && (a && untickedIn(a)) === (b && untickedIn(b));

const draftOf = (proposal: Proposal): Proposal => ({ ...proposal, unticked: untickedIn(proposal) });

/** All that changes a workspace's proposal short of approving it. It has no way to change the plan. */
export class Stager {
  readonly #host: Host;
  readonly #services: Services;
  readonly #store: Store;
  /** Each staging builds on the one before. */
  readonly #inTurn = inTurns();
  readonly #checkInTurn = inTurns();
  #editions = 0;

  constructor(host: Host, services: Services, store: Store) {
    this.#host = host;
    this.#services = services;
    this.#store = store;
  }

  stage(baseRevision: number, request: Request, signal?: AbortSignal): Promise<Result<{ proposal: Proposal }>> {
    return this.#revise(baseRevision, signal, async () => {
      const { withRequest } = await drafting();
      const open = await this.#addedTo(request);
      const made = await withRequest(this.#base(), open, request);
      return made.ok ? this.#bound(made.draft, open) : made;
    });
  }

  async solve(
    baseRevision: number,
    search: Search,
    signal?: AbortSignal,
  ): Promise<Result<{ proposal?: Proposal; added: boolean }>> {
    const result = await this.#revise<{ proposal?: Proposal; added: boolean }>(baseRevision, signal, async (solve) => {
      const { withSolution } = await drafting();
      const open = await this.#addedTo(search);
      const made = await withSolution(this.#base(), open, search, solve);
      if (!made.ok) return made;
      if (made.draft === open && open.lines.length === 0) return { ok: true, added: false };
      const bound = await this.#bound(made.draft, open);
      return bound.ok ? { ...bound, added: made.draft !== open } : bound;
    });
    return this.#notingIfStuck(result, baseRevision);
  }

  async retract(
    baseRevision: number,
    lineIds: string[],
    by: Actor,
    signal?: AbortSignal,
  ): Promise<Result<{ proposal?: Proposal }>> {
    const make = async (): Promise<Result<{ proposal?: Proposal }>> => {
      const { withoutLines } = await drafting();
      const open = await this.#addedTo({});
      const ids = new Set(open.lines.map(({ id }) => id));
      if (!lineIds.every((id) => ids.has(id)))
        return refuse("STATE_CHANGED", "The proposal no longer has those changes.");
      const made = withoutLines(this.#host.state.plan, open, lineIds);
      if (!made.ok) return made;
      return made.draft.lines.length > 0 ? this.#bound(made.draft) : { ok: true };
    };
    return this.#revise(baseRevision, signal, make, (proposal) => {
      const text = proposal
        ? `Cut the proposal down to ${counted(proposal.lines.length, "change")}.`
        : "Withdrew the proposal.";
      return { by, kind: "stage", text };
    });
  }

  async planAgain(signal?: AbortSignal): Promise<Result<{ proposal?: Proposal; lost: string[] }>> {
    const { revision } = this.#host.state;
    const replan = async (solve: Solve): Promise<Result<{ proposal?: Proposal; lost: string[] }>> => {
      const stale = this.#host.state.proposal;
      if (!stale?.stale) return refuse("STATE_CHANGED", "There is no proposal that is out of date.");
      const made = await (await drafting()).replanned(this.#base(), draftOf(stale), solve);
      if (!made.ok || made.draft.lines.length === 0) return made;
      const bound = await this.#bound(made.draft);
      return bound.ok ? { ...bound, lost: made.lost } : bound;
    };
    const result = await this.#revise(revision, signal, replan, (proposal) => proposal && renewal(proposal));
    if (result.ok && !result.proposal && this.#host.state.proposal?.stale) this.#store({ proposal: undefined });
    return this.#notingIfStuck(result, revision);
  }

  async tick(lineIds: string[], ticked: boolean): Promise<Result<object>> {
    const { proposal } = this.#host.state;
    if (!proposal || proposal.stale) return PLAN_CHANGED;
    const checking = withTicks(proposal.lines, untickedIn(proposal), lineIds, ticked);
    if (same(checking, untickedIn(proposal))) return { ok: true };
    this.#store({ proposal: { ...proposal, checking, approved: false } });
    return this.check();
  }

  /** Binds the ticks that wait for it. Those that arrive during one audit share the next. It never rejects. */
  check(): Promise<Result<object>> {
    return this.#checkInTurn(async () => {
      for (let asked = this.#host.state; asked.proposal?.checking && !asked.proposal.stale; asked = this.#host.state) {
        const bound = await this.#bound(draftOf(asked.proposal)).catch(() =>
          refuse("STATE_CHANGED", "The ticked changes could not be checked. Try again."),
        );
        const { proposal, revision } = this.#host.state;
        if (revision !== asked.revision || !proposal?.checking || !isSameDraft(proposal, asked.proposal)) continue;
        const asItWas = { ...proposal, checking: undefined, stale: proposal.baseRevision !== revision };
        this.#store({ proposal: bound.ok ? bound.proposal : asItWas });
        return bound;
      }
      return { ok: true };
    });
  }

  #base(): Base {
    return { plan: this.#host.state.plan, linesOf: this.#services.lines };
  }

  async #addedTo({ replaces }: { replaces?: string }): Promise<Draft> {
    const { NO_DRAFT } = await drafting();
    const { proposal } = this.#host.state;
    if (!proposal || proposal.stale || proposal.hash === replaces) return NO_DRAFT;
    return proposal.checking ? draftOf(proposal) : proposal;
  }

  /** A request that adds nothing leaves the open proposal as it is, approval and all. */
  async #bound(draft: Draft, open?: Draft): Promise<Result<{ proposal: Proposal }>> {
    const base = this.#host.state;
    if (draft === open && base.proposal?.lines === open.lines && !base.proposal.checking) {
      return { ok: true, proposal: base.proposal };
    }
    return (await drafting()).bind(base, draft, ++this.#editions, this.#host, this.#services.hash);
  }

  /**
   * Makes a proposal and opens it. If the person ticks or dismisses meanwhile, it is made again from there.
   * `happening` words the outcome for the activity, or gives nothing if the open proposal is to stay.
   */
  #revise<T extends { proposal?: Proposal }>(
    baseRevision: number,
    signal: AbortSignal | undefined,
    make: (solve: Solve) => Promise<Result<T>>,
    happening = staging,
  ): Promise<Result<T>> {
    if (this.#host.state.revision !== baseRevision) return Promise.resolve(PLAN_CHANGED);
    return this.#inTurn(async () => {
      while (this.#host.state.revision === baseRevision) {
        signal?.throwIfAborted();
        const open = this.#host.state.proposal;
        const made = await this.#untilEdit(signal, (stop) => make(this.#solver(stop)));
        signal?.throwIfAborted();
        const { revision, proposal: now } = this.#host.state;
        if (revision !== baseRevision || !isSameDraft(open, now)) continue;
        const happened = made.ok && made.proposal?.hash !== now?.hash && happening(made.proposal, open);
        if (happened) this.#store({ proposal: made.proposal, stuck: undefined }, happened);
        return made;
      }
      return PLAN_CHANGED;
    });
  }

  /** A change to the plan makes a search pointless, and so stops it. */
  async #untilEdit<T>(
    signal: AbortSignal | undefined,
    work: (stop: AbortSignal) => Promise<Result<T>>,
  ): Promise<Result<T>> {
    const { revision } = this.#host.state;
    const search = new AbortController();
    signal?.addEventListener("abort", () => search.abort(), { signal: search.signal });
    const unsubscribe = this.#host.subscribe((state) => state.revision !== revision && search.abort());
    try {
      return await work(search.signal);
    } catch (error) {
      if (this.#host.state.revision === revision) throw error;
      return PLAN_CHANGED;
    } finally {
      unsubscribe();
    }
  }

  #solver(signal: AbortSignal): Solve {
    return async (plan, { by, options }, tentative) => {
      signal.throwIfAborted();
      if (by !== "repair") {
        const solver = this.#services.solvers?.[by];
        return solver
          ? solver(plan, options, signal, tentative)
          : refuse("INVALID_INPUT", `There is no solver named "${by}".`);
      }
      const [report, { offerOfRepair, stillAsked }] = await Promise.all([this.#host.audit(plan), drafting()]);
      const request = stillAsked(plan, report, options as RepairRequest | undefined);
      signal.throwIfAborted();
      return request ? offerOfRepair(plan, await this.#services.repair(plan, signal, request)) : { ok: true };
    };
  }

  #notingIfStuck<T>(result: Result<T>, baseRevision: number): Result<T> {
    const { revision, proposal } = this.#host.state;
    if (!result.ok && result.blockedBy && revision === baseRevision && proposal?.stale !== false) {
      this.#store({ stuck: { blockedBy: result.blockedBy, remedies: result.remedies } });
    }
    return result;
  }
}

const renewal = ({ lines }: Proposal): Happening => ({
  by: "person",
  kind: "stage",
  text: `Planned again: ${counted(lines.length, "change")}.`,
});

function staging(proposal?: Proposal, open?: Proposal): Happening | undefined {
  if (!proposal) return undefined;
  const { parts, lines } = proposal;
  const changes = counted(lines.length, "change");
  const replacing = open ? ", in place of the proposal that was open" : "";
  const text =
    parts.length > 1 ? `Added to the proposal, which now has ${changes}.` : `Proposed ${changes}${replacing}.`;
  return { by: parts[parts.length - 1].askedBy, kind: "stage", text };
}
