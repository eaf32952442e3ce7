import { counted } from "../audit/words.ts";
import { nameOf } from "../plan/item.ts";
import { formatPlan, parsePlan } from "../plan/parse.ts";
import { indexById, type Plan } from "../plan/plan.ts";
import { seatMost } from "../seating/partial.ts";
import { reasonsForMoves } from "../seating/reasons.ts";
import { type SeatingOptions, solveSeating } from "../seating/solve.ts";
import { describeSeated, describeUnseatable } from "../seating/words.ts";
import { readInput, writeOutput } from "./files.ts";
import type { Result } from "./terminal.ts";

/** A line for each of these guests, from the table that they had to the one that they have, and why. */
function moveLines(before: Plan, after: Plan, ids: string[], reasons: Record<string, string>): string[] {
  const [was, is, items] = [indexById(before.guests), indexById(after.guests), indexById(before.items)];
  const tableName = (id = ""): string => {
    const item = items.get(id);
    return item ? nameOf(item) : "no table";
  };
  return ids.map((id) => {
    const [from, to] = [was.get(id)?.table, is.get(id)?.table];
    const move = `  ${was.get(id)?.name || id}: ${from ? `from ${tableName(from)} to ` : ""}${tableName(to)}.`;
    return Object.hasOwn(reasons, id) ? `${move} ${reasons[id]}` : move;
  });
}

export async function seatCommand(
  planPath: string,
  { out, partial: wantsPartial, ...options }: { out: string; partial?: boolean } & SeatingOptions,
): Promise<Result> {
  const plan = await readInput(planPath, parsePlan);
  const result = solveSeating(plan, options);
  const ok = result.status === "optimal" || result.status === "feasible";
  const partial = wantsPartial && !ok ? seatMost(plan, options) : undefined;
  const seating = partial ?? result;
  writeOutput(out, formatPlan(seating.plan), [planPath]);

  const listed = [...(partial?.unseated ?? []), ...seating.moved];
  const why = listed.length > 0 ? reasonsForMoves(plan, seating.plan, options.afresh) : {};
  return {
    ok,
    json: { ...result, partial },
    lines: [
      ok ? describeSeated(result, options) : `Not everyone can be seated. ${describeUnseatable(result)}`,
      ...result.reasons.map((reason) => `  ${reason}`),
      ...(partial ? [`The partial seating leaves out ${counted(partial.unseated.length, "guest")}.`] : []),
      ...moveLines(plan, seating.plan, listed, why),
      ok || partial ? `Wrote ${out}.` : `Wrote ${out}, with the seating unchanged.`,
    ],
  };
}
