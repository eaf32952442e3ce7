import { dateOf, dayOf } from "../../crew/calendar.ts";
import type { TimeOff } from "../../plan/crew.ts";
import { InputError } from "../../plan/input-error.ts";
import { fold, holding, saysNothing, yesOrNo } from "../sheets/cells.ts";
import { type Dating, dateIn } from "./dates.ts";
import type { CellReader } from "./row.ts";
import { plainly } from "./scan.ts";

const GONE = holding(
  "left|leaver|inactive|not active|terminated|resigned|dismissed|former|ex (staff|employee)|no longer|archived|deactivated",
);
/** Such as "leaving 30 June" or "suspended": the rota needs to know the days. */
const IN_DOUBT = holding("leaving|notice|retired|suspended|on (\\w+ )?leave|maternity|paternity|sick|sabbatical");

function saysGone(text: string): boolean {
  if (GONE.test(fold(text))) return true;
  if (IN_DOUBT.test(fold(text))) {
    throw new InputError(
      'does not say whether they can work. Write "active" or "left", and give any days away as time off.',
    );
  }
  return yesOrNo(text) === false;
}

/** The last day of someone's work, or `true` if they have left and the list does not say when. */
export function leavingIn(read: CellReader, dating: Dating): string | true | undefined {
  const [left] = read("left", (text) => {
    if (saysNothing(text) || yesOrNo(text) === false) return undefined;
    return yesOrNo(text) || GONE.test(fold(text)) || dateIn(plainly(text), dating);
  });
  return left ?? (read("status", saysGone).includes(true) || undefined);
}

/** Keeps someone who is still to leave off every shift in the year after their last day. */
export const awayAfter = (lastDay: string): TimeOff => ({
  date: dateOf(dayOf(lastDay) + 1),
  until: dateOf(dayOf(lastDay) + 365),
});
