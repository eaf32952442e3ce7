import { type Command, dispatch, type Outcome } from "../commands/dispatch.ts";
import { applyPatch, invert, type Patch } from "../plan/patch.ts";
import type { Plan } from "../plan/plan.ts";
import { type History, NO_HISTORY, type Step, withStep } from "./history.ts";

export interface Proposal {
  patch: Patch;
  /** The plan as it would be. */
  plan: Plan;
  hash: string;
  approved: boolean;
  /** The plan has changed since. It can no longer be approved or applied. */
  stale: boolean;
}

/** All of a workspace that is worth keeping, in plain JSON. A plan by itself, `{ plan }`, is a snapshot too. */
export interface Snapshot {
  plan: Plan;
  revision?: number;
  history?: History;
}

/** Replaced whole on every change, and never changed in place. */
export interface WorkspaceState {
  plan: Plan;
  revision: number;
  history: History;
  proposal?: Proposal;
}

export class Workspace {
  #state: WorkspaceState;
  readonly #clock: () => number;
  readonly #listeners = new Set<(state: WorkspaceState) => void>();

  constructor(snapshot: Snapshot, { clock }: { clock: () => number }) {
    this.#clock = clock;
    this.#state = { plan: snapshot.plan, revision: clock(), history: NO_HISTORY };
  }

  get state(): WorkspaceState {
    return this.#state;
  }

  subscribe(listener: (state: WorkspaceState) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  snapshot(): Snapshot {
    const { plan, revision, history } = this.#state;
    return { plan, revision, history };
  }

  open({ plan, history = NO_HISTORY }: Snapshot): void {
    this.#commit(plan, history);
  }

  edit(commands: Command[], label: string): Outcome {
    const outcome = dispatch(this.#state.plan, commands, "person");
    if (outcome.ok && outcome.patch.length > 0) {
      this.#commit(outcome.plan, withStep(this.#state.history, { label, patch: outcome.patch }));
    }
    return outcome;
  }

  undo(): Step | undefined {
    const { plan, history } = this.#state;
    const step = history.past.at(-1);
    if (step) {
      const future = [...history.future, step];
      this.#commit(applyPatch(plan, invert(step.patch)), { past: history.past.slice(0, -1), future });
    }
    return step;
  }

  redo(): Step | undefined {
    const { plan, history } = this.#state;
    const step = history.future.at(-1);
    if (step) {
      this.#commit(applyPatch(plan, step.patch), {
        past: [...history.past, step],
        future: history.future.slice(0, -1),
      });
    }
    return step;
  }

  #commit(plan: Plan, history: History): void {
    this.#state = { plan, history, revision: Math.max(this.#state.revision + 1, this.#clock()) };
    for (const listener of this.#listeners) listener(this.#state);
  }
}
