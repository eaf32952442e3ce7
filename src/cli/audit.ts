import { audit } from "../audit/audit.ts";
import { parsePlan } from "../plan/parse.ts";
import { readInput } from "./files.ts";
import { reportLines } from "./report-lines.ts";
import type { Result } from "./terminal.ts";

export async function auditCommand(planPath: string): Promise<Result> {
  const plan = await readInput(planPath, parsePlan);
  const report = audit(plan);
  return { ok: report.verdict === "pass", json: report, lines: reportLines(plan, report) };
}
