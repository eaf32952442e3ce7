// A plan's picture may be a hundred times the size of the rest of it, and every undo step, receipt and version can hold
// a copy. So each picture is stored once, beside its plan, and a key stands in for it.
import type { IDBPTransaction, StoreNames } from "idb";
import { LISTS } from "../../plan/patch.ts";
import type { Picture } from "../../plan/underlay.ts";
import type { Schema, Transaction } from "./database.ts";

/** By key. */
export type Pictures = Record<string, Picture>;

type StandIn = Partial<Picture> & { key?: string };

/** The key of each picture that this page has met, by its content. */
const keys = new Map<string, string>();

const RECORDS = new Set<string>(LISTS);

/** A JSON value with each `picture` in it swapped. Whatever holds none keeps its identity. */
function swapped<T>(value: T, swap: (picture: StandIn) => StandIn): T {
  let copy: T | undefined;
  for (const field in value) {
    const inner = value[field];
    if (typeof inner !== "object" || !inner || RECORDS.has(field)) continue;
    const next = field === "picture" ? swap(inner) : swapped(inner, swap);
    if (next === inner) continue;
    copy ??= (Array.isArray(value) ? [...value] : { ...value }) as T;
    copy[field] = next as typeof inner;
  }
  return copy ?? value;
}

export function takePictures<T>(value: T): { rest: T; pictures: Pictures } {
  const pictures: Pictures = {};
  const rest = swapped(value, (picture) => {
    if (typeof picture.jpeg !== "string") return picture;
    const key = keys.get(picture.jpeg) ?? crypto.randomUUID();
    keys.set(picture.jpeg, key);
    pictures[key] = picture as Picture;
    return { key };
  });
  return { rest, pictures };
}

export function withPictures<T>(rest: T, pictures: Pictures = {}): T {
  for (const [key, { jpeg }] of Object.entries(pictures)) keys.set(jpeg, key);
  return swapped(rest, (standIn) => pictures[standIn.key ?? ""] ?? standIn);
}

type Reading = Pick<IDBPTransaction<Schema, StoreNames<Schema>[]>, "objectStore"> | Transaction;

/** Those of a plan's stored pictures that `rest` has stand-ins for. */
export async function readPictures(stores: Reading, planId: string, rest: unknown): Promise<Pictures> {
  const wanted = new Set<string>();
  swapped(rest, (standIn) => {
    if (typeof standIn.key === "string") wanted.add(standIn.key);
    return standIn;
  });
  const pictures: Pictures = {};
  for (const key of wanted) {
    const picture = await stores.objectStore("pictures").get([planId, key]);
    if (picture) pictures[key] = picture;
  }
  return pictures;
}

export async function addPictures(stores: Transaction, planId: string, pictures: Pictures = {}): Promise<void> {
  const store = stores.objectStore("pictures");
  for (const [key, picture] of Object.entries(pictures)) {
    if (!(await store.getKey([planId, key]))) await store.add(picture, [planId, key]);
  }
}

/** Stores whatever pictures of a value are new, and resolves to the rest of it. */
export async function storePicturesOf<T>(stores: Transaction, planId: string, value: T): Promise<T> {
  const { rest, pictures } = takePictures(value);
  await addPictures(stores, planId, pictures);
  return rest;
}

/** A list sorts after any text, so the range holds every key of the plan. */
export const erasePictures = (stores: Transaction, planId: string): Promise<void> =>
  stores.objectStore("pictures").delete(IDBKeyRange.bound([planId], [planId, []]));
