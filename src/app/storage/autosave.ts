import { create } from "zustand";
import { formatPlan } from "../../plan/parse.ts";
import { same } from "../../plan/patch.ts";
import type { Plan } from "../../plan/plan.ts";
import { untickedIn } from "../../workspace/proposal.ts";
import type { WorkspaceState } from "../../workspace/state.ts";
import { EMPTY_ROOM, notify, openSnapshot, workspace } from "../store.ts";
import { download } from "../ui/download.ts";
import type { Stamp } from "./database.ts";
import { causeOf } from "./failure.ts";
import { type Draft, writeDraft } from "./plans.ts";
import { clearLeftDraft, leaveDraft, rememberOpenPlan } from "./tab-memory.ts";

/** Gathers a run of quick edits, such as a held arrow key, into one write. */
const SAVE_DELAY_MS = 150;

interface SaveState {
  /** The open plan's id in storage. */
  planId?: string;
  /** `saved` only once the write has committed. */
  status: "saved" | "saving" | "failed";
  /** Why it failed. */
  cause?: string;
}

export const useSaveState = create<SaveState>(() => ({ status: "saved" }));

/** The open plan's passage to storage. */
interface Session {
  draft: Draft;
  /** What storage holds of it, if anything. */
  stored?: Stamp;
  /** Whether `draft` has yet to be written. */
  pending: boolean;
  /** The latest plan that can be had again from elsewhere: storage, a download, or the file that it came from. */
  safePlan?: Plan;
}

let session: Session | undefined;
let writing: Promise<void> | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Opens a draft's snapshot in the workspace, and from then on saves the workspace as that draft. */
export function beginSession(draft: Draft, source: "storage" | "new" | "unsaved"): void {
  session = undefined;
  openSnapshot(draft.snapshot);
  session = {
    draft: { ...draft, snapshot: workspace.snapshot() },
    stored: draft.base,
    pending: source !== "storage",
    safePlan: source === "unsaved" ? undefined : workspace.state.plan,
  };
  rememberOpenPlan(draft.id);
  useSaveState.setState({ planId: draft.id, status: session.pending ? "saving" : "saved", cause: undefined });
  saveNow();
}

/** Leaves no plan open. The workspace is emptied too, as an agent can still read it. */
export function endSession(): void {
  session = undefined;
  openSnapshot({ plan: EMPTY_ROOM });
  useSaveState.setState({ planId: undefined });
}

/** Leaves out what merely opening a plan changes, or two tabs would save it back and forth for ever. */
function workIn({ revision: _revision, proposal, ...work }: Partial<WorkspaceState>): object {
  return { ...work, offered: proposal?.offered, unticked: proposal && untickedIn(proposal) };
}

/** Brings the session's draft up to date with the workspace, and returns it if it needs writing. */
function unsavedDraft(): Draft | undefined {
  if (!session) return undefined;
  const { draft } = session;
  const snapshot = workspace.snapshot();
  if (!same(workIn(snapshot), workIn(draft.snapshot))) {
    session.draft = { ...draft, snapshot, stamp: { ...draft.stamp, count: draft.stamp.count + 1 } };
    session.pending = true;
  }
  return session.pending ? session.draft : undefined;
}

function recordSaved(saved: Session, draft: Draft, id: string): void {
  clearLeftDraft(draft);
  saved.stored = draft.stamp;
  saved.safePlan = draft.snapshot.plan;
  saved.pending = saved.draft !== draft;
  if (id === draft.id) return;
  saved.draft = { ...saved.draft, id };
  rememberOpenPlan(id);
  useSaveState.setState({ planId: id });
  notify("This plan was changed in another tab too. Both are kept: this tab now has its own copy.");
}

async function writeUntilSaved(): Promise<void> {
  try {
    for (let draft = unsavedDraft(); session && draft; draft = unsavedDraft()) {
      recordSaved(session, draft, await writeDraft(draft));
    }
    useSaveState.setState({ status: "saved", cause: undefined });
  } catch (error) {
    useSaveState.setState({ status: "failed", cause: causeOf(error) });
  }
}

/** Resolves once every edit so far is stored, or storing has failed. It never rejects: see `useSaveState`. */
export function saveNow(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  writing ??= writeUntilSaved().finally(() => {
    writing = undefined;
  });
  return writing;
}

/** No save starts until `work` has settled. Call it only while `settledStamp` gives one. */
export function holdSavingFor(work: Promise<unknown>): void {
  writing = Promise.allSettled([work])
    .then(writeUntilSaved)
    .finally(() => {
      writing = undefined;
    });
}

/** The stamp of the open plan in storage, provided that the workspace holds nothing newer. */
export const settledStamp = (): Stamp | undefined => (unsavedDraft() ? undefined : session?.stored);

/** Whether closing the open plan now would lose edits. */
export const hasWorkAtRisk = (): boolean => session !== undefined && session.safePlan !== workspace.state.plan;

export function downloadPlan(plan: Plan): void {
  download(`${plan.name || "Plan"}.json`, formatPlan(plan));
  if (session && plan === workspace.state.plan) session.safePlan = plan;
}

/** A closing page cannot wait for a write, so it leaves its draft behind. Returns whether all is safe. */
function prepareToClose(): boolean {
  const draft = unsavedDraft();
  if (!draft) return true;
  const left = leaveDraft(draft);
  saveNow();
  return !hasWorkAtRisk() || (left && useSaveState.getState().status !== "failed");
}

export function startAutosave(): void {
  let askedToPersist = false;
  workspace.subscribe(() => {
    if (!session) return;
    if (useSaveState.getState().status === "saved") useSaveState.setState({ status: "saving" });
    timer ??= setTimeout(saveNow, SAVE_DELAY_MS);
    // Firefox puts this to the person, who can only judge it once there is work to keep.
    if (!askedToPersist) navigator.storage?.persist();
    askedToPersist = true;
  });
  // Phones and tablets may end a hidden page with no further event.
  document.addEventListener("visibilitychange", prepareToClose);
  addEventListener("pagehide", prepareToClose);
  addEventListener("beforeunload", (event) => {
    if (!prepareToClose()) event.preventDefault();
  });
}
