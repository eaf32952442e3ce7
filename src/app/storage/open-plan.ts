import { InputError } from "../../plan/input-error.ts";
import { checkFileSize, decodeFile, parsePlan } from "../../plan/parse.ts";
import type { Plan } from "../../plan/plan.ts";
import { nextTask } from "../../workspace/turns.ts";
import { showScreen } from "../screen.ts";
import { warn, workspace } from "../store.ts";
import { beginSession, downloadPlan, hasWorkAtRisk, saveNow, useSaveState } from "./autosave.ts";
import { attempt } from "./failure.ts";
import { loadSnapshot } from "./load-snapshot.ts";
import { type Draft, draftFrom, newDraft, readStored } from "./plans.ts";

/** The open plan gives way only once its edits are stored or downloaded. */
async function switchTo(draft: Draft, source: "storage" | "new"): Promise<void> {
  // Checking a large plan and showing it are too much for one task.
  await nextTask();
  await saveNow();
  if (hasWorkAtRisk()) {
    const { plan } = workspace.state;
    warn(`“${plan.name}” is not saved. Download it before you open another plan.`, {
      label: "Download",
      run: () => downloadPlan(plan),
    });
    return;
  }
  beginSession(draft, source);
  await nextTask();
  showScreen("plan");
}

/** Opens a plan as a new one, beside all that are stored. */
export const openNewPlan = (plan: Plan, origin?: string): Promise<void> => switchTo(newDraft({ plan }, origin), "new");

/** Throws an `InputError` if the plan is gone, or cannot be loaded. */
export async function storedDraft(id: string): Promise<Draft> {
  const stored = await readStored(id);
  if (!stored) throw new InputError("It is no longer stored in this browser.");
  return draftFrom(stored.record, loadSnapshot(stored.snapshot));
}

export async function openStoredPlan(id: string): Promise<void> {
  if (id === useSaveState.getState().planId) showScreen("plan");
  else await attempt("The plan cannot be opened.", async () => switchTo(await storedDraft(id), "storage"));
}

export async function readPlanFile(file: File): Promise<Plan> {
  checkFileSize(file.size);
  return parsePlan(decodeFile(await file.arrayBuffer()));
}

/** A file always becomes a new plan, so it never replaces work. */
export const openPlanFile = (file: File): Promise<boolean> =>
  attempt(`${file.name} cannot be opened.`, async () => openNewPlan(await readPlanFile(file), `From ${file.name}`));
