import { counted, listed } from "../audit/words.ts";
import { auditRota, type RotaReport } from "../crew/audit.ts";
import { type FillOptions, fillRota } from "../crew/fill.ts";
import { type MendOptions, type MendResult, mendRota } from "../crew/mend.ts";
import { rankCover } from "../crew/rank.ts";
import { money } from "../crew/words.ts";
import { InputError, quoted } from "../plan/input-error.ts";
import { formatPlan, parsePlan } from "../plan/parse.ts";
import { diff } from "../plan/patch.ts";
import { indexById, type Plan } from "../plan/plan.ts";
import { crewTeller, isCrewChange } from "../workspace/crew-words.ts";
import { readInput, writeOutput } from "./files.ts";
import { VERDICT_WORDS } from "./report-lines.ts";
import type { Result } from "./terminal.ts";
import { section } from "./terminal.ts";

/** A plan with no shifts breaks no rule, and must not be said to pass. */
const readRota = (path: string): Promise<Plan> =>
  readInput(path, (text) => {
    const plan = parsePlan(text);
    if (!plan.shifts?.length) throw new InputError("This plan has no shifts, so it has no rota.");
    return plan;
  });

function verdictLine({ name, rota }: Plan, { verdict, findings, places, open, wages }: RotaReport): string {
  const breaches = counted(findings.filter(({ level }) => level === "fail").length, "breach", "breaches");
  const cost = wages > 0 ? `, wages ${money(100 * wages, rota?.currency)}` : "";
  const filled = `${places - open} of ${counted(places, "place")} filled`;
  return `The rota of ${name || "the plan"} ${VERDICT_WORDS[verdict]} (${filled}, ${breaches}${cost}).`;
}

export async function auditRotaCommand(planPath: string): Promise<Result> {
  const plan = await readRota(planPath);
  const report = auditRota(plan);
  const findings = report.findings.map(({ level, message }) => `${level.toUpperCase().padEnd(7)}${message}`);
  return { ok: report.verdict === "pass", json: report, lines: [...findings, verdictLine(plan, report)] };
}

/** Writes what a solver finds. It has done its job if it leaves no place open and, for a mend, no breach. */
async function solved(
  planPath: string,
  out: string,
  solve: (plan: Plan) => MendResult,
  isUndone: (finding: RotaReport["findings"][number]) => boolean,
): Promise<Result> {
  const plan = await readRota(planPath);
  const result = solve(plan);
  writeOutput(out, formatPlan(result.plan), [planPath]);
  const [patch, report] = [diff(plan, result.plan), auditRota(result.plan)];
  const changes = patch.filter(isCrewChange).map(crewTeller(plan, patch));
  const breaches = report.findings.filter(({ level }) => level === "fail");
  return {
    ok: result.unfilled.length === 0 && !breaches.some(isUndone),
    json: result,
    lines: [
      ...section(
        "Changes",
        changes.map(({ name, action }) => `${name} ${action}.`),
      ),
      ...section(
        "Left open",
        result.unfilled.map(({ message }) => message),
      ),
      ...section(
        "Breaches that remain",
        breaches.map(({ message }) => message),
      ),
      verdictLine(plan, report),
      `Wrote ${out}.`,
    ],
  };
}

export const fillRotaCommand = (planPath: string, { out, objective }: { out: string } & FillOptions): Promise<Result> =>
  solved(
    planPath,
    out,
    (plan) => fillRota(plan, { objective }),
    () => false,
  );

export const mendRotaCommand = (planPath: string, { out, worker }: { out: string } & MendOptions): Promise<Result> =>
  solved(
    planPath,
    out,
    (plan) => mendRota(plan, { worker }),
    ({ affects }) => !worker || affects.includes(worker),
  );

export async function findCoverCommand(
  planPath: string,
  shift: string,
  options: { instead?: string },
): Promise<Result> {
  const plan = await readRota(planPath);
  const { instead } = options;
  const ranking = rankCover(plan, shift, options);
  if (instead && !plan.assignments?.some((each) => each.shift === shift && each.worker === instead)) {
    throw new InputError(`--instead names ${quoted(instead)}, who is not on that shift.`);
  }
  const workers = indexById(plan.workers);
  const about = (id: string, words: string): string => `${workers.get(id)?.name || id} ${words}.`;
  return {
    ok: ranking.eligible.length > 0,
    json: ranking,
    lines: [
      ...section(
        "Could work it, best first",
        ranking.eligible.map(({ worker, reasons }) => about(worker, listed(reasons, reasons.length))),
      ),
      ...section(
        "Could not",
        ranking.stopped.map(({ worker, reason }) => about(worker, reason)),
      ),
      `${counted(ranking.eligible.length, "person", "people")} could work it.`,
    ],
  };
}
