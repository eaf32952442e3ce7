import { same } from "../../plan/patch.ts";
import type { Plan } from "../../plan/plan.ts";
import { useDraft } from "../canvas/draft.ts";
import { setTool, useTool } from "../canvas/tool.ts";
import { type Trial, useTrial, withDoorShut } from "../checks/trial.ts";
import { currentReport, useApp } from "../store.ts";
import { runJob } from "./job.ts";

/** How long a hand must be still to count as resting, in milliseconds. */
const REST = 150;

/** What is being tried. It keeps its identity from the start of a gesture to its end. */
let subject: { plan: Plan; shut?: string } | undefined;
let running = false;
let resting: ReturnType<typeof setTimeout> | undefined;

/** Most pointer moves change nothing here, and then wake no subscriber. */
function update(fields: Partial<Trial>): void {
  const { trial } = useTrial.getState();
  const changes = Object.entries(fields).some(([key, value]) => trial?.[key as keyof Trial] !== value);
  if (trial && changes) useTrial.setState({ trial: { ...trial, ...fields } });
}

/** One audit runs at a time. The moves that arrive meanwhile share the next. */
async function auditSubject(): Promise<void> {
  if (running || !subject) return;
  running = true;
  const [tried, { plan, shut }] = [subject, subject];
  const report = await runJob(shut ? "audit" : "findings", plan).catch(() => undefined);
  running = false;
  const current = subject?.plan === plan;
  if (!current) auditSubject();
  if (subject === tried) update({ audit: report && { plan, report }, current, failed: !report });
}

function tryOut(plan: Plan, shut?: string): void {
  if (subject && subject.shut === shut) {
    subject.plan = plan;
  } else {
    subject = { plan, shut };
    useTrial.setState({ trial: { shut, current: false } });
  }
  update({ current: false, moving: !shut });
  clearTimeout(resting);
  resting = setTimeout(() => update({ moving: false }), REST);
  auditSubject();
}

/** A dropped gesture's findings stay up, as out of date, until the plan's own arrive: the old ones never flash back. */
function clearIfSuperseded(): void {
  const app = useApp.getState();
  const { trial } = useTrial.getState();
  if (trial && !subject && (trial.shut || app.auditFailed || currentReport(app)))
    useTrial.setState({ trial: undefined });
}

function follow(): void {
  const { tool } = useTool.getState();
  const { plan } = useApp.getState();
  const { outcome } = useDraft.getState().preview;
  if (tool.type === "what-if") {
    if (plan.items.some(({ id }) => id === tool.door)) tryOut(withDoorShut(plan, tool.door), tool.door);
    else setTool({ type: "select" });
  } else if (outcome) {
    tryOut({ ...plan, ...outcome });
  } else if (subject) {
    subject = undefined;
    update({ current: false });
    // A drop discards its draft just before it commits.
    queueMicrotask(clearIfSuperseded);
  }
}

/** Audits what is on screen and not in the plan, into `useTrial`. */
export function startTrialAudit(): void {
  useTool.subscribe(({ tool, pending }, before) => {
    if (tool !== before.tool || !same(pending, before.pending)) follow();
  });
  useApp.subscribe(({ plan }, before) => {
    if (plan !== before.plan) follow();
    clearIfSuperseded();
  });
}
