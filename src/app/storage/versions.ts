import type { Plan } from "../../plan/plan.ts";
import { database, transact, type Version } from "./database.ts";

/** The newest first. Their plans are as they were stored, and have not been checked. */
export async function listVersions(planId: string): Promise<Version[]> {
  const versions = await (await database()).getAllFromIndex("versions", "planId", planId);
  return versions.sort((a, b) => b.savedAt - a.savedAt);
}

export const putVersion = (version: Version): Promise<string> =>
  transact((stores) => stores.objectStore("versions").put(version));

export const addVersion = (planId: string, name: string, plan: Plan): Promise<string> =>
  putVersion({ id: crypto.randomUUID(), planId, name, savedAt: Date.now(), plan });

export const deleteVersion = (id: string): Promise<void> =>
  transact((stores) => stores.objectStore("versions").delete(id));
