import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from "idb";
import type { Item } from "../../plan/item.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Picture } from "../../plan/underlay.ts";
import type { Snapshot } from "../../workspace/state.ts";
import { reportChange } from "./changes.ts";

/** Names one save. A writer is one tab's unbroken run of work on one plan, and counts its own saves. */
export interface Stamp {
  writer: string;
  count: number;
}

/** What a list of plans needs, kept apart from their snapshots so that listing stays quick. Times are epoch ms. */
export interface PlanRecord {
  id: string;
  name: string;
  stamp: Stamp;
  updatedAt: number;
  deletedAt?: number;
  /** Tells it from another of the same name, such as "Restored from a backup". */
  origin?: string;
}

export interface Version {
  id: string;
  planId: string;
  name: string;
  savedAt: number;
  plan: Plan;
}

export interface OwnItem {
  id: string;
  name: string;
  /** Placed together, such as a desk and its station. */
  items: Item[];
}

export interface Schema extends DBSchema {
  plans: { key: string; value: PlanRecord };
  snapshots: { key: string; value: Snapshot };
  versions: { key: string; value: Version; indexes: { planId: string } };
  pictures: { key: [planId: string, key: string]; value: Picture };
  ownItems: { key: string; value: OwnItem };
  facts: { key: "lastBackupAt"; value: number };
  keys: { key: "signing"; value: CryptoKeyPair };
}

type Database = IDBPDatabase<Schema>;
export type Transaction = IDBPTransaction<Schema, StoreNames<Schema>[], "readwrite">;

/** Step n takes a database from version n to n + 1. Stored plans must open in every later release: only append. */
const MIGRATIONS: ((database: Database) => void)[] = [
  (database) => {
    database.createObjectStore("plans", { keyPath: "id" });
    database.createObjectStore("snapshots");
    database.createObjectStore("versions", { keyPath: "id" }).createIndex("planId", "planId");
    database.createObjectStore("ownItems", { keyPath: "id" });
    database.createObjectStore("facts");
    database.createObjectStore("keys");
  },
  (database) => database.createObjectStore("pictures"),
];

let connection: Promise<Database> | undefined;

/** A connection that fails or is closed is forgotten, so the next call tries again. */
export async function database(): Promise<Database> {
  const forget = (): void => {
    connection = undefined;
  };
  connection ??= openDB<Schema>("floorproof", MIGRATIONS.length, {
    upgrade(upgrading, from) {
      for (const migrate of MIGRATIONS.slice(from)) migrate(upgrading);
    },
    // A newer release in another tab is waiting to upgrade.
    blocking(_current, _wanted, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

/** Runs `work` whole or not at all, and resolves only once it is on the disk. `work` may await nothing but requests. */
export async function transact<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
  const opened = await database();
  const transaction = opened.transaction([...opened.objectStoreNames], "readwrite", { durability: "strict" });
  const done = work(transaction).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  const [result] = await Promise.all([done, transaction.done]);
  reportChange();
  return result;
}
