// What must be kept at once, with no time to wait for IndexedDB. Web storage is synchronous, but small, and a browser
// may forbid it, so nothing here throws.
import { takePictures, withPictures } from "./pictures.ts";
import type { Draft } from "./plans.ts";

const DRAFT_PREFIX = "floorproof:draft:";
const OPEN_PLAN = "floorproof:open-plan";

function tried<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export interface LeftDraft extends Draft {
  /** There was no room for the undo steps and receipts, so the stored ones are to be kept. */
  planOnly?: boolean;
}

const tryToLeave = (draft: LeftDraft): boolean =>
  tried(() => {
    localStorage.setItem(DRAFT_PREFIX + draft.stamp.writer, JSON.stringify(takePictures(draft)));
    return true;
  }) ?? false;

/** Leaves unsaved work for the next visit to find. Returns whether there was room. */
export function leaveDraft(draft: Draft): boolean {
  // The plan goes first: a closing page is given only a moment, and the whole draft can be many times its size.
  if (!tryToLeave({ ...draft, snapshot: { plan: draft.snapshot.plan }, planOnly: true })) return false;
  tryToLeave(draft);
  return true;
}

const readDraft = (key: string): LeftDraft | undefined =>
  tried(() => {
    const { rest, pictures } = JSON.parse(localStorage[key]);
    return withPictures(rest, pictures);
  });

export const leftDrafts = (): LeftDraft[] =>
  (tried(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(DRAFT_PREFIX))
    .flatMap((key) => readDraft(key) ?? []);

/** Call once `saved` is stored. A later draft by the same writer stays. */
export function clearLeftDraft({ stamp: saved }: Draft): void {
  const key = DRAFT_PREFIX + saved.writer;
  const left = readDraft(key);
  if (left && left.stamp.count <= saved.count) localStorage.removeItem(key);
}

export function clearLeftDraftsOf(planIds: string[]): void {
  for (const draft of leftDrafts()) if (planIds.includes(draft.id)) clearLeftDraft(draft);
}

export function rememberOpenPlan(id: string): void {
  tried(() => {
    sessionStorage.setItem(OPEN_PLAN, id);
    localStorage.setItem(OPEN_PLAN, id);
  });
}

/** The plan that this tab had open before a reload, or else the last that any tab opened. */
export const lastOpenPlan = (): string | undefined =>
  tried(() => sessionStorage.getItem(OPEN_PLAN) ?? localStorage.getItem(OPEN_PLAN)) ?? undefined;
