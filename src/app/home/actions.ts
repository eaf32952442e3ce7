import { type Command, dispatch } from "../../commands/dispatch.ts";
import { InputError } from "../../plan/input-error.ts";
import { type Plan, roomAlone } from "../../plan/plan.ts";
import { downloadPlan, endSession, hasWorkAtRisk, saveNow, useSaveState } from "../storage/autosave.ts";
import type { PlanRecord } from "../storage/database.ts";
import { attempt } from "../storage/failure.ts";
import { openNewPlan, storedDraft } from "../storage/open-plan.ts";
import { newDraft, readStored, setDeleted, writeDraft } from "../storage/plans.ts";
import { withEdit } from "../storage/with-edit.ts";
import { edit, notify, workspace } from "../store.ts";
import { download } from "../ui/download.ts";
import { MAX_NAME } from "./NameDialog.tsx";

const isOpen = (id: string): boolean => id === useSaveState.getState().planId;

/** The open plan may be ahead of its stored copy. */
export const latestPlan = async (id: string): Promise<Plan> =>
  isOpen(id) ? workspace.state.plan : (await storedDraft(id)).snapshot.plan;

export const renamePlan = (id: string, name: string): Promise<boolean> =>
  attempt("The plan was not renamed.", async () => {
    const commands: Command[] = [{ type: "settings", name }];
    if (isOpen(id)) return edit(commands, "Rename the plan");
    const draft = await storedDraft(id);
    const outcome = dispatch(draft.snapshot.plan, commands, "person");
    if (!outcome.ok) throw new InputError(outcome.message);
    return writeDraft({ ...draft, snapshot: withEdit(draft.snapshot, outcome.plan, "Rename the plan") });
  });

/** The copy starts with no versions, receipts or undo steps. */
export const duplicatePlan = (id: string): Promise<boolean> =>
  attempt("The plan was not duplicated.", async () => {
    const plan = await latestPlan(id);
    await writeDraft(newDraft({ plan: { ...plan, name: `${plan.name.slice(0, MAX_NAME)} (copy)` } }));
  });

/** Opens the room and its furniture as a new plan, with none of its people. */
export const reuseRoom = (id: string, name: string): Promise<boolean> =>
  attempt("The room was not reused.", async () => openNewPlan({ ...roomAlone(await latestPlan(id)), name }));

export const undeletePlan = (id: string): Promise<boolean> =>
  attempt("The plan was not brought back.", () => setDeleted(id, false));

export const deletePlan = ({ id, name }: PlanRecord): Promise<boolean> =>
  attempt("The plan was not deleted.", async () => {
    await saveNow();
    // A later save, as after an agent's call, would bring it back.
    if (isOpen(id) && !hasWorkAtRisk()) endSession();
    await setDeleted(id, true);
    notify(`Deleted “${name}”.`, { label: "Undo", run: () => undeletePlan(id) });
  });

/** Works for a plan that cannot be opened too, which is written just as it was stored. */
export const downloadStored = ({ id, name }: PlanRecord): Promise<boolean> =>
  attempt("The plan was not downloaded.", async () => {
    try {
      downloadPlan(await latestPlan(id));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const snapshot = (await readStored(id))?.snapshot;
      download(`${name}.json`, JSON.stringify(Object(snapshot).plan ?? snapshot ?? null, null, 2));
    }
  });
