import { InputError } from "../../plan/input-error.ts";
import { same } from "../../plan/patch.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Snapshot } from "../../workspace/state.ts";
import { runJob } from "../worker/job.ts";
import { beginSession, holdSavingFor, saveNow, settledStamp, useSaveState } from "./autosave.ts";
import { type PlanRecord, type Transaction, transact, type Version } from "./database.ts";
import { storedDraft } from "./open-plan.ts";
import { erasePictures, storePicturesOf } from "./pictures.ts";
import { listPlans, readStored } from "./plans.ts";
import { clearLeftDraftsOf } from "./tab-memory.ts";
import { listVersions } from "./versions.ts";

/** Another stored plan that may be of the same event. */
export interface Relative {
  record: PlanRecord;
  /** It was split off this plan by a second tab or a restored backup, or it has the same name and people. */
  isCopy: boolean;
}

/** A copy that storage makes of a plan has that plan's id, and then a slash. */
const familyOf = (id: string): string => id.split("/")[0];

async function namesIn(id: string): Promise<string[]> {
  const { guests, workers }: Partial<Plan> = Object(Object((await readStored(id))?.snapshot).plan);
  return [guests, workers].flatMap((people) =>
    Array.isArray(people) ? people.flatMap((each) => each?.name || []) : [],
  );
}

/** The plan's copies, and any other plan that lists some of its people. Deleted plans too. */
export async function relativesOf({ id, name }: PlanRecord): Promise<Relative[]> {
  await saveNow();
  const names = new Set(await namesIn(id));
  const relatives: Relative[] = [];
  for (const record of await listPlans()) {
    if (record.id === id) continue;
    const theirs = await namesIn(record.id);
    const shared = theirs.filter((each) => names.has(each)).length;
    const isTwin = record.name === name && shared > 0 && shared === names.size && shared === new Set(theirs).size;
    const isCopy = isTwin || familyOf(record.id) === familyOf(id);
    if (isCopy || shared > 0) relatives.push({ record, isCopy });
  }
  return relatives;
}

const CHANGED = "The plan changed meanwhile. Try again.";

async function readCopy(id: string): Promise<{ base: unknown; snapshot: Snapshot; versions: Version[] }> {
  const { base, snapshot } = await storedDraft(id);
  return { base, snapshot, versions: await listVersions(id) };
}

async function recordIfUnchanged(
  stores: Transaction,
  id: string,
  base: unknown,
  versions: Version[],
): Promise<PlanRecord> {
  const record = await stores.objectStore("plans").get(id);
  const versionIds = await stores.objectStore("versions").index("planId").getAllKeys(id);
  const hasSameVersions = same(versionIds.sort(), versions.map((version) => version.id).sort());
  if (!record || !same(record.stamp, base) || !hasSameVersions) throw new InputError(CHANGED);
  return record;
}

/** Erases the people from these stored plans, from all of them or from none. Other tabs then follow. */
export async function closeStoredEvent(ids: string[]): Promise<void> {
  await saveNow();
  const { planId = "", cause } = useSaveState.getState();
  const isOpen = ids.includes(planId);
  if (isOpen && cause) throw new InputError(cause);
  const copies = await Promise.all(ids.map(readCopy));
  const closed = await runJob("closeEvent", copies).catch(({ message }) => Promise.reject(new InputError(message)));
  if (isOpen && !settledStamp()) throw new InputError(CHANGED);
  const erased = transact(async (stores) => {
    for (const [index, id] of ids.entries()) {
      const [{ base, versions }, { snapshot, versions: cleared }] = [copies[index], closed[index]];
      const record = await recordIfUnchanged(stores, id, base, versions);
      const stamp = { writer: crypto.randomUUID(), count: 0 };
      // The old origin may be the name of a file, and so of a person.
      await stores.objectStore("plans").put({ ...record, name: snapshot.plan.name, stamp, origin: "Closed event" });
      // Those that only an undo step or a signed copy held go for good.
      await erasePictures(stores, id);
      await stores.objectStore("snapshots").put(await storePicturesOf(stores, id, snapshot), id);
      for (const [at, version] of versions.entries())
        await stores.objectStore("versions").put(await storePicturesOf(stores, id, { ...version, ...cleared[at] }));
    }
  }).then(async () => {
    if (isOpen) beginSession(await storedDraft(planId), "storage");
    clearLeftDraftsOf(ids);
  });
  // A save in between, as after an agent's call, would find the plan changed, and keep its people in a copy.
  if (isOpen) holdSavingFor(erased);
  await erased;
}
