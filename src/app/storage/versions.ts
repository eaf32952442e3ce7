import type { Plan } from "../../plan/plan.ts";
import { database, transact, type Version } from "./database.ts";
import { readPictures, storePicturesOf, withPictures } from "./pictures.ts";

/** The newest first. Their plans are as they were stored, and have not been checked. */
export async function listVersions(planId: string): Promise<Version[]> {
  const stores = (await database()).transaction(["versions", "pictures"]);
  const versions = await stores.objectStore("versions").index("planId").getAll(planId);
  return withPictures(versions, await readPictures(stores, planId, versions)).sort((a, b) => b.savedAt - a.savedAt);
}

export const putVersion = (version: Version): Promise<string> =>
  transact(async (stores) =>
    stores.objectStore("versions").put(await storePicturesOf(stores, version.planId, version)),
  );

export const addVersion = (planId: string, name: string, plan: Plan): Promise<string> =>
  putVersion({ id: crypto.randomUUID(), planId, name, savedAt: Date.now(), plan });

export const deleteVersion = (id: string): Promise<void> =>
  transact((stores) => stores.objectStore("versions").delete(id));
