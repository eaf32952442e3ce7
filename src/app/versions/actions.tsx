import { listed } from "../../audit/words.ts";
import { withPresentList, wouldAlterList } from "../../commands/present-list.ts";
import { takeFrom } from "../../commands/replace.ts";
import { InputError } from "../../plan/input-error.ts";
import { loadPlan } from "../../plan/parse.ts";
import { diff } from "../../plan/patch.ts";
import type { Plan } from "../../plan/plan.ts";
import { propose } from "../review/propose.ts";
import { saveNow, useSaveState } from "../storage/autosave.ts";
import type { Version } from "../storage/database.ts";
import { attempt } from "../storage/failure.ts";
import { readPlanFile } from "../storage/open-plan.ts";
import { addVersion, deleteVersion, putVersion } from "../storage/versions.ts";
import { announce, edit, notify, warn, workspace } from "../store.ts";
import { closePrompt, showPrompt } from "../ui/prompt.ts";
import { compareWith } from "./comparison.ts";
import { RestoreDialog } from "./RestoreDialog.tsx";

export const saveVersion = (name: string): Promise<boolean> =>
  attempt("The version was not saved.", async () => {
    const { plan } = workspace.state;
    // Saving may give the plan a new id, if another tab has changed it.
    await saveNow();
    const { planId, cause } = useSaveState.getState();
    if (!planId || cause) throw new InputError(cause);
    await addVersion(planId, name, plan);
    announce(`Saved the version ${name}.`);
  });

export const removeVersion = (version: Version): Promise<boolean> =>
  attempt("The version was not deleted.", async () => {
    await deleteVersion(version.id);
    announce(`Deleted the version ${version.name}.`);
  });

export const unremoveVersion = (version: Version): Promise<boolean> =>
  attempt("The version was not brought back.", () => putVersion(version));

export const compareVersion = (version: Version): Promise<boolean> =>
  attempt("The version cannot be opened.", async () => compareWith({ ...version, plan: loadPlan(version.plan) }));

/** One undo step. What is locked stays as it is. */
const restore = (name: string, copy: Plan): Promise<boolean> =>
  attempt("The version cannot be restored.", async () => {
    const { command, withheld } = takeFrom(copy, workspace.state.plan, "person");
    if (!edit([command], `Restore ${name}`).ok) return;
    compareWith(undefined);
    if (withheld.length > 0) warn(`Restored “${name}”, except what is locked: ${listed(withheld)}.`);
    else notify(`Restored “${name}”. Undo takes it back.`);
  });

export const restoreVersion = ({ name, plan }: Version): Promise<boolean> =>
  attempt("The version cannot be opened.", async () => {
    const copy = loadPlan(plan);
    if (!wouldAlterList(copy, workspace.state.plan)) return restore(name, copy);
    const choose = (list: "present" | "former"): void => {
      closePrompt();
      restore(name, list === "former" ? copy : withPresentList(copy, workspace.state.plan));
    };
    showPrompt(<RestoreDialog name={name} onRestore={choose} onClose={closePrompt} />);
  });

/** Stages the difference between the open plan and a copy that was changed elsewhere. */
export const bringBack = (file: File): Promise<boolean> =>
  attempt(`${file.name} cannot be brought back.`, async () => {
    const copy = await readPlanFile(file);
    const { plan, revision } = workspace.state;
    const { command, withheld } = takeFrom(copy, plan, "agent");
    const leftOut = withheld.length > 0 ? ` Left out, as a file cannot change them: ${listed(withheld)}.` : "";
    if (diff(plan, command.plan).length === 0) return notify(`${file.name} has no changes to bring back.${leftOut}`);
    const offer = { title: "Changes from a file", commands: [command], reason: `As in ${file.name}.` };
    if ((await propose(offer, revision)) && leftOut) warn(`Not all of ${file.name} can be brought back.${leftOut}`);
  });
