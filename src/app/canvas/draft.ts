import { create } from "zustand";
import { type Command, dispatch } from "../../commands/dispatch.ts";
import { type Figure, figuresIn } from "../../drawing/scene.ts";
import { changesTo } from "../../plan/patch.ts";
import type { Plan } from "../../plan/plan.ts";
import { edit, select, useApp, warn, whenPlanOpens } from "../store.ts";
import type { Draft } from "./gestures/gesture.ts";
import { setTool, useTool } from "./tool.ts";

/** What a draft's commands would do. They go through the real command layer, so a preview never lies. */
export interface Preview {
  /** What would be added or changed. */
  figures: Figure[];
  /** The ids of the items that those figures stand in for. */
  lifted: string[];
  /** The plan as it would be, without its guests, if that differs from the plan as it is. */
  outcome?: Plan;
  /** The same, when the room or a wall changes: doors and the floor then change with it. */
  rebuilt?: Plan;
  /** Why the commands would be refused. */
  refusal?: string;
}

const NO_PREVIEW: Preview = { figures: [], lifted: [] };
const NO_COMMANDS: Command[] = [];

/** Changes with every pointer move, so only the canvas subscribes to it, and never React. */
export const useDraft = create<{ draft: Draft; preview: Preview }>(() => ({ draft: {}, preview: NO_PREVIEW }));

function previewOf(plan: Plan, commands: Command[]): Preview {
  // No gesture concerns the guests, and checking 20,000 of them would cost a frame.
  const { guests, rules, ...layout } = plan;
  const outcome = dispatch(layout, commands, "person");
  if (!outcome.ok) return { ...NO_PREVIEW, refusal: outcome.message };
  const changes = changesTo(outcome.patch, "items");
  const items = changes.flatMap(({ after }) => after ?? []);
  const rebuilds = changes.length < outcome.patch.length || items.some(({ type }) => type === "wall");
  return {
    figures: figuresIn(outcome.plan, items),
    lifted: changes.flatMap(({ before }) => before?.id ?? []),
    outcome: outcome.patch.length > 0 ? outcome.plan : undefined,
    rebuilt: rebuilds ? outcome.plan : undefined,
  };
}

export function showDraft(draft: Draft): void {
  const preview = draft.commands
    ? previewOf(useApp.getState().plan, draft.commands)
    : { ...NO_PREVIEW, refusal: draft.refusal };
  useDraft.setState({ draft, preview });
  const pending = (!preview.refusal && draft.commands) || NO_COMMANDS;
  if (pending !== useTool.getState().pending) useTool.setState({ pending });
}

export const discardDraft = (): void => showDraft({});

/** Makes a draft one undo step. False if it was refused, which the person is told. */
export function commitDraft({ commands, label, refusal, selects }: Draft): boolean {
  discardDraft();
  if (refusal) warn(refusal);
  if (refusal || (commands && !edit(commands, label).ok)) return false;
  if (selects) select(selects);
  return true;
}

whenPlanOpens(() => setTool({ type: "select" }));
