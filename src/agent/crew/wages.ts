import type { RotaReport } from "../../crew/audit.ts";
import type { Plan } from "../../plan/plan.ts";

/** The most of the paid hours that one person may work, for the total not to be mostly their pay. */
const LARGEST_SHARE = 1 / 4;

export const hoursIn = ({ hours }: RotaReport["loads"][string]): number =>
  Math.round(100 * hours.reduce((sum, week) => sum + week, 0)) / 100;

/**
 * A rota's wages as an agent may know them: to two figures, and only if they are spread over several people. An exact
 * total, before and after one shift, would give that person's rate. So would any total for a proposal, since an agent
 * can stage whatever it likes. Ask this of the committed plan alone.
 */
export function roughWages({ workers = [] }: Plan, { wages, loads }: RotaReport): number | undefined {
  const hours = workers.filter(({ payRate }) => payRate).map(({ id }) => hoursIn(loads[id]));
  const total = hours.reduce((sum, each) => sum + each, 0);
  return total > 0 && hours.every((each) => each <= total * LARGEST_SHARE) ? Number(wages.toPrecision(2)) : undefined;
}
