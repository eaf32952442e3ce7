import { useApp, workspace } from "../store.ts";
import { startTrialAudit } from "./trial-audit.ts";

let running = false;

/** One audit runs at a time, and the edits that arrive meanwhile share the next. */
export async function auditOpenPlan(): Promise<void> {
  if (running) return;
  running = true;
  const { plan, revision } = workspace.state;
  const result = await workspace.audit(plan).then(
    (report) => ({ audit: { revision, report }, auditFailed: false }),
    () => ({ audit: undefined, auditFailed: true }),
  );
  running = false;
  if (workspace.state.revision === revision) useApp.setState(result);
  else await auditOpenPlan();
}

export function startLiveAudit(): void {
  workspace.subscribe((state, before) => {
    if (state.revision !== before.revision) auditOpenPlan();
  });
  startTrialAudit();
  auditOpenPlan();
}
