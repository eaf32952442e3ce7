import { create } from "zustand";
import type { Report } from "../audit/report.ts";
import type { Command, Outcome } from "../commands/dispatch.ts";
import type { Box } from "../geometry/box.ts";
import type { Plan } from "../plan/plan.ts";
import type { Snapshot, WorkspaceState } from "../workspace/state.ts";
import { Workspace } from "../workspace/workspace.ts";
import { announce, notify, warn } from "./ui/messages.ts";
import { services } from "./worker/services.ts";

export { announce, notify, warn };

export interface AppState extends WorkspaceState {
  /** The latest audit. It is out of date, and must not be shown as current, unless its revision is the plan's. */
  audit?: { revision: number; report: Report };
  /** The last audit gave no result at all. */
  auditFailed?: boolean;
  /** Ids of items that are in the plan. */
  selection: string[];
  /** A request that the canvas bring a box into view. Each request is a new object. */
  focus?: Box;
  /** The chosen finding's id. */
  finding?: string;
  /** Changes once another plan is in place of the open one, so that the canvas starts afresh. */
  opened?: symbol;
}

/** Stands in while storage has no plan open. */
export const EMPTY_ROOM: Plan = {
  format: "floorproof",
  version: 1,
  name: "Untitled plan",
  pack: "essentials",
  room: {
    outline: [
      [0, 0],
      [16000, 0],
      [16000, 10000],
      [0, 10000],
    ],
  },
  items: [],
};

/** The open plan. Storage saves `workspace.snapshot()` whenever `workspace.subscribe` fires. */
export const workspace = new Workspace(EMPTY_ROOM, services);

export const useApp = create<AppState>(() => ({ ...workspace.state, selection: [] }));

workspace.subscribe((state) => useApp.setState({ ...state, selection: stillIn(state.plan) }));

/** The audit of the plan as it stands, if that has arrived. */
export const currentReport = ({ audit, revision }: AppState): Report | undefined =>
  audit?.revision === revision ? audit.report : undefined;

function stillIn(plan: Plan): string[] {
  const { selection } = useApp.getState();
  if (selection.length === 0) return selection;
  const ids = new Set(plan.items.map(({ id }) => id));
  return selection.every((id) => ids.has(id)) ? selection : selection.filter((id) => ids.has(id));
}

/** Shows another plan in place of the open one, which storage must already hold. */
export function openSnapshot(snapshot: Snapshot): void {
  useApp.setState({ audit: undefined, selection: [], focus: undefined, finding: undefined });
  workspace.open(snapshot);
  useApp.setState({ opened: Symbol() });
}

/** For what belongs to one plan, such as a dialog, a search or a draft. Another tab's change to it counts too. */
export const whenPlanOpens = (forget: () => void): (() => void) =>
  useApp.subscribe(({ opened }, before) => opened !== before.opened && forget());

/** One undo step, by the person. `label` says what it does, such as "Move Table 4", for undo and screen readers. */
export function edit(commands: Command[], label = "Edit"): Outcome {
  const outcome = workspace.edit(commands, label);
  if (!outcome.ok) warn(outcome.message);
  else if (outcome.patch.length > 0) announce(`${label}: done.`);
  return outcome;
}

export function undo(): void {
  const step = workspace.undo();
  announce(step ? `${step.label}: undone.` : "Nothing to undo.");
}

/** A toast about the edit just made, which offers to undo it for as long as it is the latest. */
export function notifyWithUndo(text: string): void {
  const { revision } = useApp.getState();
  const run = (): void =>
    useApp.getState().revision === revision
      ? undo()
      : notify("The plan has changed since. Use Undo in the top bar to step back to it.");
  notify(text, { label: "Undo", run });
}

export function redo(): void {
  const step = workspace.redo();
  announce(step ? `${step.label}: redone.` : "Nothing to redo.");
}

export const select = (ids: string[]): void => useApp.setState({ selection: ids });

export const reveal = (box: Box): void => useApp.setState({ focus: { ...box } });
