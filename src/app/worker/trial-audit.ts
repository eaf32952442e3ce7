import type { Glance } from "../../audit/glance.ts";
import type { Finding } from "../../audit/report.ts";
import { same } from "../../plan/patch.ts";
import type { Plan } from "../../plan/plan.ts";
import { withTapes } from "../../receipts/taped.ts";
import { useDraft } from "../canvas/draft.ts";
import { setTool, useTool } from "../canvas/tool.ts";
import { type Trial, useTrial, withDoorShut } from "../checks/trial.ts";
import { currentReport, useApp, workspace } from "../store.ts";
import { runJob } from "./job.ts";

/** How long a hand must be still to count as resting, in milliseconds. */
const REST = 150;
/** The least time from one glance to the next, in milliseconds. Nobody reads faster, and each costs the page a layout. */
const PACE = 60;

/** What is being tried. It keeps its identity from the start of a gesture to its end. */
let subject: { plan: Plan; shut?: string } | undefined;
const running = { glance: false, audit: false };
let resting: ReturnType<typeof setTimeout> | undefined;

/** Most pointer moves change nothing here, and then wake no subscriber. */
function update(fields: Partial<Trial>): void {
  const { trial } = useTrial.getState();
  const changes = Object.entries(fields).some(([key, value]) => trial?.[key as keyof Trial] !== value);
  if (trial && changes) useTrial.setState({ trial: { ...trial, ...fields } });
}

/** A glance's findings take the place of the last ones under the same rules. */
function withGlance({ rules, findings }: Glance): Finding[] {
  const last = useTrial.getState().trial?.found?.findings ?? useApp.getState().audit?.report.findings ?? [];
  const all = [...findings, ...last.filter(({ rule }) => !rules.includes(rule))];
  return [...all.filter(({ level }) => level === "fail"), ...all.filter(({ level }) => level !== "fail")];
}

/** The quick rules follow the hand. The whole audit starts once they have caught up with it. */
async function glanceAtSubject(): Promise<void> {
  if (running.glance || !subject) return;
  running.glance = true;
  const [tried, { plan }] = [subject, subject];
  const paced = new Promise((resolve) => setTimeout(resolve, PACE));
  const glance = await runJob("glance", plan).catch(() => undefined);
  if (glance && subject === tried && !useTrial.getState().trial?.report) {
    const currentRules = subject.plan === plan ? glance.rules : undefined;
    update({ found: { plan, findings: withGlance(glance) }, currentRules });
  }
  await paced;
  running.glance = false;
  if (subject?.plan === plan) auditSubject();
  else glanceAtSubject();
}

/** One audit runs at a time, and one that the hand has overtaken is thrown away. */
async function auditSubject(): Promise<void> {
  if (running.audit || !subject || useTrial.getState().trial?.report) return;
  running.audit = true;
  const { plan, shut } = subject;
  const report = await Promise.all([
    runJob(shut ? "audit" : "findings", plan),
    workspace.tapesOn(workspace.state.plan),
  ]).then(
    ([drawn, tapes]) => withTapes(drawn, plan, tapes),
    () => undefined,
  );
  running.audit = false;
  if (subject?.plan === plan)
    update({ report, failed: !report, ...(report && { found: { plan, findings: report.findings } }) });
  else if (subject?.shut || !running.glance) auditSubject();
}

function tryOut(plan: Plan, shut?: string): void {
  if (subject && subject.shut === shut) {
    subject.plan = plan;
  } else {
    subject = { plan, shut };
    useTrial.setState({ trial: { shut } });
  }
  const wasStill = !useTrial.getState().trial?.moving;
  update({ report: undefined, currentRules: undefined, moving: !shut });
  clearTimeout(resting);
  resting = setTimeout(() => update({ moving: false }), REST);
  // A move from rest is often the only one. Its audit goes first, to get the worker that the last audit warmed up.
  if (wasStill || shut) auditSubject();
  if (!shut) glanceAtSubject();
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
    update({ report: undefined, currentRules: undefined });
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
