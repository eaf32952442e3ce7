import { create } from "zustand";
import type { Report } from "../../audit/report.ts";
import type { Pen } from "../canvas/paint/pen.ts";
import { workspace } from "../store.ts";

export type View = "before" | "changes" | "after";

/** How the canvas shows the open proposal. */
interface Preview {
  view: View;
  /** Paints the ghost of the line that is under the pointer, or has the keyboard's focus. */
  paintLit?(pen: Pen): void;
  /** The keys of that line's changes. */
  lit?: string[];
  /** Of the plan as proposed, while that is in view. */
  report?: Report;
}

export const usePreview = create<Preview>(() => ({ view: "changes" }));

export async function showView(view: View): Promise<void> {
  usePreview.setState({ view, report: undefined });
  const plan = workspace.state.proposal?.plan;
  if (view !== "after" || !plan) return;
  const report = await workspace.audit(plan).catch(() => undefined);
  if (workspace.state.proposal?.plan === plan) usePreview.setState({ report });
}

workspace.subscribe(({ proposal }, before) => {
  if (proposal === before.proposal) return;
  if (proposal?.lines !== before.proposal?.lines || proposal?.stale) {
    usePreview.setState({ view: "changes", paintLit: undefined, lit: undefined, report: undefined });
  } else if (proposal?.plan !== before.proposal?.plan) {
    showView(usePreview.getState().view);
  }
});
