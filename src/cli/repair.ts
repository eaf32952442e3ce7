import { repairChoices } from "../arrange/choices.ts";
import { type Repair, type RepairRequest, repairLayout } from "../arrange/repair.ts";
import { AIM_TITLES, describeEffort } from "../arrange/words.ts";
import { audit } from "../audit/audit.ts";
import { InputError } from "../plan/input-error.ts";
import { formatPlan, parsePlan } from "../plan/parse.ts";
import type { Plan } from "../plan/plan.ts";
import { describeObstacles } from "../workspace/words.ts";
import { readInput, writeOutput } from "./files.ts";
import { reportLines } from "./report-lines.ts";
import type { Result } from "./terminal.ts";
import { section } from "./terminal.ts";

interface Options extends Omit<RepairRequest, "within"> {
  out?: string;
  /** Ids, with commas between. */
  within?: string;
  choices?: boolean;
}

const STATUS_LINES = {
  clean: "There is nothing to repair.",
  repaired: "Repaired.",
  partial: "Only partly repaired.",
  stuck: "No repair was found, and nothing has moved.",
};

const succeeded = ({ remaining }: Repair): boolean => remaining.length === 0;

function repairLines(repair: Repair): string[] {
  const { status, plan, moves, remedies, blockedBy } = repair;
  return [
    moves.length > 0 ? `${STATUS_LINES[status]} ${describeEffort(repair)}` : STATUS_LINES[status],
    ...moves.map(({ message }) => `  ${message}`),
    ...(blockedBy.length > 0 ? [describeObstacles(plan, { blockedBy })] : []),
    ...section(
      "What would help",
      remedies.map(({ message }) => message),
    ),
  ];
}

function listChoices(plan: Plan, request: RepairRequest): Result {
  const choices = repairChoices(plan, request);
  const lines = choices.flatMap((choice) => [
    "",
    `${AIM_TITLES[choice.aim]} (--aim ${choice.aim})`,
    ...repairLines(choice),
  ]);
  return { ok: succeeded(choices[0]), json: choices, lines: lines.slice(1) };
}

export async function repairCommand(
  planPath: string,
  { out, choices, finding, within, aim }: Options,
): Promise<Result> {
  if (!choices && out === undefined) throw new InputError("Give --out <file> for the repaired plan, or --choices.");
  const plan = await readInput(planPath, parsePlan);
  const request = { finding, aim, within: within?.split(",").map((id) => id.trim()) };
  if (out === undefined) return listChoices(plan, request);

  const repair = repairLayout(plan, request);
  writeOutput(out, formatPlan(repair.plan), [planPath]);
  return {
    ok: succeeded(repair),
    json: repair,
    lines: [...repairLines(repair), "", ...reportLines(repair.plan, audit(repair.plan)), `Wrote ${out}.`],
  };
}
