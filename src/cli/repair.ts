import { repairLayout } from "../arrange/repair.ts";
import { audit } from "../audit/audit.ts";
import { formatLength } from "../geometry/length.ts";
import { type Item, nameOf } from "../plan/item.ts";
import { formatPlan, parsePlan } from "../plan/parse.ts";
import { changesTo, diff } from "../plan/patch.ts";
import type { Plan } from "../plan/plan.ts";
import { describeLocks } from "../workspace/words.ts";
import { readInput, writeOutput } from "./files.ts";
import { reportLines } from "./report-lines.ts";
import type { Result } from "./terminal.ts";

const STATUS_LINES = {
  clean: "The layout needs no repair.",
  repaired: "The layout is repaired.",
  partial: "The layout is only partly repaired.",
  stuck: "No repair was found, and nothing has moved.",
};

function moveLine(plan: Plan, before?: Item, after?: Item): string[] {
  if (!(before && "x" in before && after && "x" in after)) return [];
  const distance = formatLength(Math.hypot(after.x - before.x, after.y - before.y), plan.units);
  const turn = (before.rotation ?? 0) === (after.rotation ?? 0) ? "" : ` and turned it to ${after.rotation ?? 0}°`;
  return [`  Moved ${nameOf(after)} by ${distance}${turn}.`];
}

export async function repairCommand(planPath: string, { out }: { out: string }): Promise<Result> {
  const plan = await readInput(planPath, parsePlan);
  const repair = repairLayout(plan);
  writeOutput(out, formatPlan(repair.plan), [planPath]);

  const locks = describeLocks(plan, repair.blockedBy);
  const moves = changesTo(diff(plan, repair.plan), "items");
  return {
    ok: repair.status === "clean" || repair.status === "repaired",
    json: repair,
    lines: [
      STATUS_LINES[repair.status],
      ...moves.flatMap(({ before, after }) => moveLine(plan, before, after)),
      ...(locks ? [locks] : []),
      "",
      ...reportLines(repair.plan, audit(repair.plan)),
      `Wrote ${out}.`,
    ],
  };
}
