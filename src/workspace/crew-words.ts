import { shiftName } from "../crew/words.ts";
import type { Assignment, Shift } from "../plan/crew.ts";
import { type Change, changesTo, type Patch, type RecordChange } from "../plan/patch.ts";
import { indexById, type Plan } from "../plan/plan.ts";

export type CrewChange = RecordChange<"workers" | "shifts" | "assignments">;

export const isCrewChange = (change: Change): change is CrewChange =>
  change.of === "workers" || change.of === "shifts" || change.of === "assignments";

/** The rota's settings are about the crew too. */
export const isAboutCrew = (change: Change): boolean =>
  isCrewChange(change) || (change.of === "plan" && change.id === "rota");

/** Words the changes of one patch. Agents read these words, so they never say which of a person's details changed. */
export function crewTeller(plan: Plan, patch: Patch): (change: CrewChange) => { name: string; action: string } {
  const workers = indexById([...(plan.workers ?? []), ...changesTo(patch, "workers").flatMap((c) => c.after ?? [])]);
  const shifts = indexById([...(plan.shifts ?? []), ...changesTo(patch, "shifts").flatMap((c) => c.after ?? [])]);
  const who = ({ worker }: Assignment): string => workers.get(worker)?.name || worker;
  const what = ({ shift }: Assignment): string => shiftName(shifts.get(shift) as Shift);

  function placing(before: Assignment, after: Assignment): string {
    const from = before.shift === after.shift ? "" : ` on ${what(before)}`;
    if (before.worker !== after.worker) return `takes ${what(after)}, in place of ${who(before)}${from}`;
    if (from) return `moves from ${what(before)} to ${what(after)}`;
    return `is ${after.pinned ? "pinned to" : "unpinned from"} ${what(after)}`;
  }
  return ({ of, id, before, after }) => {
    if (of === "workers") {
      const changed = before?.name === after?.name ? "has their details changed" : `is renamed ${after?.name}`;
      const action = before ? (after ? changed : "leaves the crew") : "joins the crew";
      return { name: (before ?? after)?.name || id, action };
    }
    if (of === "shifts") {
      const [was, now] = [before && shiftName(before), after && shiftName(after)];
      const changed = was === now ? "is changed" : `becomes ${now}`;
      return { name: `The shift ${was ?? now}`, action: was ? (now ? changed : "is dropped") : "is added" };
    }
    const one = (after ?? before) as Assignment;
    const action = before && after ? placing(before, after) : `${after ? "works" : "comes off"} ${what(one)}`;
    const isNewPlace = before?.shift !== after?.shift || before?.worker !== after?.worker;
    return { name: who(one), action: isNewPlace && after?.pinned ? `${action}, and is pinned there` : action };
  };
}
