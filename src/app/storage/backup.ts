import { InputError } from "../../plan/input-error.ts";
import { checkFileSize, decodeFile, parseJson } from "../../plan/parse.ts";
import { same } from "../../plan/patch.ts";
import type { Plan } from "../../plan/plan.ts";
import { NOTHING_PREPARED } from "../../receipts/signing.ts";
import type { Snapshot } from "../../workspace/state.ts";
import { workspace } from "../store.ts";
import { download } from "../ui/download.ts";
import { saveNow, useSaveState } from "./autosave.ts";
import {
  BACKUP_FORMAT,
  BACKUP_VERSION,
  type BackedUpPlan,
  type Backup,
  loadBackup,
  MAX_BACKUP_BYTES,
} from "./backup-file.ts";
import { database, type Transaction, transact } from "./database.ts";
import { addPictures, readPictures, takePictures } from "./pictures.ts";

/** Undo steps and an open proposal are left out: they act on a plan, so they are not taken on trust from a file. */
function lasting(snapshot: unknown): BackedUpPlan["snapshot"] {
  const { plan, receipts = [], activity = [], signing = NOTHING_PREPARED } = Object(snapshot);
  return { plan, receipts, activity, signing };
}

/** A plan that has only been read since a backup is still the same plan. */
const workOf = (snapshot: unknown): object => ({ ...lasting(snapshot), activity: undefined });

async function readEverything(): Promise<Backup> {
  const stores = (await database()).transaction(["plans", "snapshots", "versions", "pictures", "ownItems"]);
  const plans: BackedUpPlan[] = [];
  for (const { stamp: _stamp, ...record } of await stores.objectStore("plans").getAll()) {
    const versions = await stores.objectStore("versions").index("planId").getAll(record.id);
    const snapshot = lasting(await stores.objectStore("snapshots").get(record.id));
    plans.push({
      ...record,
      snapshot,
      pictures: await readPictures(stores, record.id, [snapshot, versions]),
      versions: versions.map(({ name, savedAt, plan }) => ({ name, savedAt, plan })),
    });
  }
  const ownItems = await stores.objectStore("ownItems").getAll();
  return { format: BACKUP_FORMAT, version: BACKUP_VERSION, plans, ownItems };
}

/** If storage is full, the open plan is ahead of what it holds. */
function withUnsavedWork(backup: Backup): Backup {
  const { planId, status } = useSaveState.getState();
  if (!planId || status !== "failed") return backup;
  const stored = backup.plans.find(({ id }) => id === planId);
  const { rest: snapshot, pictures } = takePictures(lasting(workspace.snapshot()));
  const open: BackedUpPlan = {
    id: planId,
    name: workspace.state.plan.name,
    updatedAt: Date.now(),
    snapshot,
    pictures: { ...stored?.pictures, ...pictures },
    versions: stored?.versions ?? [],
  };
  return { ...backup, plans: [open, ...backup.plans.filter((plan) => plan !== stored)] };
}

export async function downloadBackup(): Promise<void> {
  await saveNow();
  const json = JSON.stringify(withUnsavedWork(await readEverything()));
  if (new Blob([json]).size > MAX_BACKUP_BYTES) {
    throw new InputError("There is too much for one file. Download your older plans, then delete them for good.");
  }
  download(`Floorproof backup ${new Date().toISOString().slice(0, 10)}.json`, json);
  // A full store cannot note the time, and that is when a backup matters most.
  await transact((stores) => stores.objectStore("facts").put(Date.now(), "lastBackupAt")).catch(() => {});
}

export const lastBackupAt = async (): Promise<number | undefined> => (await database()).get("facts", "lastBackupAt");

/** The id that holds this very plan, or else the first of its ids that is free. So restoring twice adds nothing. */
async function placeFor(stores: Transaction, { id, snapshot }: BackedUpPlan): Promise<string> {
  for (let copy = 0; ; copy++) {
    const place = copy === 0 ? id : `${id}/restored-${copy}`;
    const stored = await stores.objectStore("snapshots").get(place);
    if (stored === undefined || same(workOf(stored), workOf(snapshot))) return place;
  }
}

/** Resolves to whether the plan was missing. */
async function restorePlan(stores: Transaction, backedUp: BackedUpPlan): Promise<boolean> {
  const { snapshot, versions, pictures, ...record } = backedUp;
  const id = await placeFor(stores, backedUp);
  const stored = await stores.objectStore("plans").get(id);
  const undeletes = stored?.deletedAt !== undefined && record.deletedAt === undefined;
  if (undeletes) await stores.objectStore("plans").put({ ...stored, deletedAt: undefined });
  if (!stored) {
    await stores.objectStore("snapshots").put(snapshot as Snapshot, id);
    await stores.objectStore("plans").put({
      ...record,
      id,
      stamp: { writer: crypto.randomUUID(), count: 0 },
      origin: id === record.id ? record.origin : "Restored from a backup",
      // A deleted plan gets its full time again, or an old backup's would be erased at the next start.
      deletedAt: record.deletedAt && Date.now(),
    });
  }
  await addPictures(stores, id, pictures);
  const kept = await stores.objectStore("versions").index("planId").getAll(id);
  for (const { name, savedAt, plan } of versions) {
    if (kept.some((version) => version.name === name && version.savedAt === savedAt)) continue;
    await stores
      .objectStore("versions")
      .add({ id: crypto.randomUUID(), planId: id, name, savedAt, plan: plan as Plan });
  }
  return undeletes || (!stored && !record.deletedAt);
}

/** Adds whatever is missing, whole or not at all, and replaces nothing. Resolves to the number of plans added. */
export async function restoreBackup(file: File): Promise<number> {
  checkFileSize(file.size, MAX_BACKUP_BYTES);
  const text = decodeFile(await file.arrayBuffer());
  const { plans, ownItems } = loadBackup(parseJson(text, MAX_BACKUP_BYTES));
  await saveNow();
  return transact(async (stores) => {
    let added = 0;
    for (const plan of plans) if (await restorePlan(stores, plan)) added++;
    const own = stores.objectStore("ownItems");
    for (const item of ownItems) if (!(await own.getKey(item.id))) await own.add(item);
    return added;
  });
}
