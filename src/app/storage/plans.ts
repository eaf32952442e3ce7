import { same } from "../../plan/patch.ts";
import type { Snapshot } from "../../workspace/state.ts";
import { database, type PlanRecord, type Stamp, type Transaction, transact } from "./database.ts";
import { erasePictures, readPictures, storePicturesOf, withPictures } from "./pictures.ts";

export const DAYS_KEPT_AFTER_DELETION = 30;

/** A snapshot on its way to storage. */
export interface Draft {
  id: string;
  /** The save that its writer started from; none for a new plan. */
  base?: Stamp;
  stamp: Stamp;
  snapshot: Snapshot;
  origin?: string;
}

export function newDraft(snapshot: Snapshot, origin?: string): Draft {
  const id = crypto.randomUUID();
  return { id, stamp: { writer: id, count: 0 }, snapshot, origin };
}

/** For going on from a stored plan, as a new writer. */
export const draftFrom = ({ id, stamp }: PlanRecord, snapshot: Snapshot): Draft => ({
  ...newDraft(snapshot),
  id,
  base: stamp,
});

async function put(stores: Transaction, draft: Draft): Promise<string> {
  const { id, base, stamp, snapshot } = draft;
  const stored = await stores.objectStore("plans").get(id);
  if (stored?.stamp.writer === stamp.writer) {
    if (stored.stamp.count >= stamp.count) return id;
  } else if (stored && !same(stored.stamp, base)) {
    // The copy's id follows from its writer, so that writing one draft twice makes one copy.
    return put(stores, { ...draft, id: `${id}/${stamp.writer}`, origin: "Changes from a second tab" });
  }
  const origin = stored ? stored.origin : draft.origin;
  await stores.objectStore("snapshots").put(await storePicturesOf(stores, id, snapshot), id);
  await stores.objectStore("plans").put({ id, name: snapshot.plan.name, stamp, updatedAt: Date.now(), origin });
  return id;
}

/**
 * Stores a draft, and resolves to its plan's id. If another writer has saved since `base`, nothing is overwritten:
 * the draft becomes a plan of its own, with another id. Writing to a deleted plan brings it back.
 */
export const writeDraft = (draft: Draft): Promise<string> => transact((stores) => put(stores, draft));

export const readRecord = async (id: string): Promise<PlanRecord | undefined> => (await database()).get("plans", id);

/** The snapshot is as it was stored, and has not been checked. */
export async function readStored(id: string): Promise<{ record: PlanRecord; snapshot: unknown } | undefined> {
  const stores = (await database()).transaction(["plans", "snapshots", "pictures"]);
  const [record, snapshot] = await Promise.all([
    stores.objectStore("plans").get(id),
    stores.objectStore("snapshots").get(id),
  ]);
  return record && { record, snapshot: withPictures(snapshot, await readPictures(stores, id, snapshot)) };
}

/** Deleted plans too, with the latest edit first. */
export async function listPlans(): Promise<PlanRecord[]> {
  const records = await (await database()).getAll("plans");
  return records.sort((a, b) => b.updatedAt - a.updatedAt);
}

export const setDeleted = (id: string, deleted: boolean): Promise<void> =>
  transact(async (stores) => {
    const record = await stores.objectStore("plans").get(id);
    if (record) await stores.objectStore("plans").put({ ...record, deletedAt: deleted ? Date.now() : undefined });
  });

/** Removes a deleted plan for good, with its versions and pictures. One that has since been brought back is left alone. */
export const erasePlan = (id: string): Promise<void> =>
  transact(async (stores) => {
    if (!(await stores.objectStore("plans").get(id))?.deletedAt) return;
    const versions = stores.objectStore("versions");
    for (const key of await versions.index("planId").getAllKeys(id)) await versions.delete(key);
    await erasePictures(stores, id);
    await stores.objectStore("snapshots").delete(id);
    await stores.objectStore("plans").delete(id);
  });

export async function eraseLongDeleted(): Promise<void> {
  const cutOff = Date.now() - DAYS_KEPT_AFTER_DELETION * 86_400_000;
  for (const { id, deletedAt } of await listPlans()) if (deletedAt && deletedAt < cutOff) await erasePlan(id);
}
