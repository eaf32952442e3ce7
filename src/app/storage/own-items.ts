import { create } from "zustand";
import type { Item } from "../../plan/item.ts";
import { same } from "../../plan/patch.ts";
import { useStorageChanges } from "./changes.ts";
import { database, type OwnItem, transact } from "./database.ts";
import { attempt } from "./failure.ts";

export type { OwnItem };

/** The person's saved catalogue items by name, shared by all plans and tabs. */
export const useOwnItems = create<{ items: OwnItem[] }>(() => ({ items: [] }));

async function refresh(): Promise<void> {
  const items = await (await database()).getAll("ownItems");
  items.sort((a, b) => a.name.localeCompare(b.name));
  if (!same(items, useOwnItems.getState().items)) useOwnItems.setState({ items });
}

// Autosave already tells the person when storage is not working.
const refreshQuietly = (): Promise<void> => refresh().catch(() => {});
useStorageChanges.subscribe(refreshQuietly);
refreshQuietly();

/** Resolves to whether it was stored, and says why if not. */
export const saveOwnItem = (name: string, items: Item[]): Promise<boolean> =>
  attempt("The item was not saved.", () =>
    transact((stores) => stores.objectStore("ownItems").put({ id: crypto.randomUUID(), name, items })),
  );

export const removeOwnItem = (id: string): Promise<boolean> =>
  attempt("The item was not removed.", () => transact((stores) => stores.objectStore("ownItems").delete(id)));
