import { counted } from "../audit/words.ts";
import { nameOf } from "../plan/item.ts";
import { formatPlan, parsePlan } from "../plan/parse.ts";
import { indexById, type Plan } from "../plan/plan.ts";
import { seatMost } from "../seating/partial.ts";
import { type SeatingResult, solveSeating } from "../seating/solve.ts";
import { readInput, writeOutput } from "./files.ts";
import type { Result } from "./terminal.ts";

function statusLine({ status, moved, leastMoves, conflict }: SeatingResult, afresh?: boolean): string {
  if (status === "unknown") return "Nobody has been seated or moved.";
  if (status === "impossible")
    return `Not everyone can be seated${conflict.length > 1 ? ", as these cannot all hold" : ""}:`;
  if (moved.length === 0) return "Everyone has a seat, and nobody has changed table.";
  const proof =
    status === "optimal"
      ? ", the fewest possible"
      : `. That is not proven the fewest, but it takes at least ${leastMoves}`;
  return `Everyone has a seat, with ${counted(moved.length, "move")}${afresh ? "" : proof}.`;
}

/** A line for each of these guests, from the table that they had to the one that they have. */
function moveLines(before: Plan, after: Plan, ids: string[]): string[] {
  const [was, is, items] = [indexById(before.guests), indexById(after.guests), indexById(before.items)];
  const tableName = (id = ""): string => {
    const item = items.get(id);
    return item ? nameOf(item) : "no table";
  };
  return ids.map((id) => {
    const [from, to] = [was.get(id)?.table, is.get(id)?.table];
    return `  ${was.get(id)?.name || id}: ${from ? `from ${tableName(from)} to ` : ""}${tableName(to)}.`;
  });
}

export async function seatCommand(
  planPath: string,
  { out, afresh, partial: wantsPartial }: { out: string; afresh?: boolean; partial?: boolean },
): Promise<Result> {
  const plan = await readInput(planPath, parsePlan);
  const result = solveSeating(plan, { afresh });
  const ok = result.status === "optimal" || result.status === "feasible";
  const partial = wantsPartial && !ok ? seatMost(plan, { afresh }) : undefined;
  const seating = partial ?? result;
  writeOutput(out, formatPlan(seating.plan), [planPath]);

  return {
    ok,
    json: { ...result, partial },
    lines: [
      statusLine(result, afresh),
      ...result.reasons.map((reason) => `  ${reason}`),
      ...(partial ? [`The partial seating leaves out ${counted(partial.unseated.length, "guest")}.`] : []),
      ...moveLines(plan, seating.plan, [...(partial?.unseated ?? []), ...seating.moved]),
      ok || partial ? `Wrote ${out}.` : `Wrote ${out}, with the seating unchanged.`,
    ],
  };
}
