import clinic from "../../../layouts/clinic.json";
import { loadPlan } from "../../plan/parse.ts";
import { same } from "../../plan/patch.ts";
import { showScreen } from "../screen.ts";
import { warn } from "../store.ts";
import { beginSession, settledStamp, startAutosave, useSaveState } from "./autosave.ts";
import { onChangeElsewhere } from "./changes.ts";
import { causeOf } from "./failure.ts";
import { loadSnapshot } from "./load-snapshot.ts";
import { storedDraft } from "./open-plan.ts";
import { type Draft, eraseLongDeleted, listPlans, newDraft, readRecord, readStored, writeDraft } from "./plans.ts";
import { clearLeftDraft, type LeftDraft, lastOpenPlan, leftDrafts, rememberOpenPlan } from "./tab-memory.ts";
import { withEdit } from "./with-edit.ts";

async function completed({ planOnly, ...draft }: LeftDraft): Promise<Draft> {
  const stored = planOnly && (await readStored(draft.id));
  if (!stored) return draft;
  return { ...draft, snapshot: withEdit(loadSnapshot(stored.snapshot), draft.snapshot.plan, "Last edits") };
}

/** Stores what closed pages left behind, and returns the drafts that still cannot be stored. */
async function storeLeftDrafts(): Promise<Draft[]> {
  const unstored: Draft[] = [];
  for (const left of leftDrafts()) {
    // What cannot be completed now stays where it is, for the next visit.
    const draft = await completed(left).catch(() => undefined);
    if (!draft) continue;
    try {
      const id = await writeDraft(draft);
      clearLeftDraft(draft);
      if (draft.id === lastOpenPlan()) rememberOpenPlan(id);
    } catch {
      unstored.push(draft);
    }
  }
  return unstored;
}

async function reopenLastPlan(): Promise<void> {
  const unstored = (await storeLeftDrafts()).find(({ id }) => id === lastOpenPlan());
  if (unstored) return beginSession({ ...unstored, snapshot: loadSnapshot(unstored.snapshot) }, "unsaved");

  // With no storage at all the app still works, and its first save says what is wrong.
  const plans = (await listPlans().catch(() => [])).filter(({ deletedAt }) => !deletedAt);
  const last = plans.find(({ id }) => id === lastOpenPlan()) ?? plans[0];
  if (last) beginSession(await storedDraft(last.id), "storage");
  else beginSession(newDraft({ plan: loadPlan(clinic) }), "new");
}

/** Takes up another tab's edits to the open plan, so that the two seldom have cause to part. */
async function followOtherTabs(): Promise<void> {
  const { planId } = useSaveState.getState();
  const ours = settledStamp();
  if (!planId || !ours) return;
  const record = await readRecord(planId);
  if (!record || same(record.stamp, ours)) return;
  const draft = await storedDraft(planId);
  if (settledStamp() === ours) beginSession(draft, "storage");
}

/** Resolves once there is something to show: the plan that was last open, the clinic, or the list of plans. */
export async function startStorage(): Promise<void> {
  if (!isSecureContext) return;
  startAutosave();
  try {
    await reopenLastPlan();
  } catch (error) {
    showScreen("home");
    warn(`Your last plan cannot be opened. It is kept, and you can download it. ${causeOf(error)}`);
  }
  // Neither of these is the person's doing, and both are tried again later, so a failure needs no word.
  onChangeElsewhere(() => followOtherTabs().catch(() => {}));
  eraseLongDeleted().catch(() => {});
}
