import { counted } from "../../audit/words.ts";
import type { Command } from "../../commands/dispatch.ts";
import { dateOf, dayOf } from "../../crew/calendar.ts";
import type { Objective } from "../../crew/objectives.ts";
import { shiftName } from "../../crew/words.ts";
import { groupsOf } from "../../plan/groups.ts";
import type { Plan } from "../../plan/plan.ts";
import { consequencesOf } from "../../workspace/effect.ts";
import type { Offer } from "../../workspace/offer.ts";
import { propose, reported } from "../review/propose.ts";
import { edit, notify, notifyWithUndo, warn, workspace } from "../store.ts";
import { type Card, shiftsOfWeek } from "./board/board.ts";
import { whyFixed } from "./board/drop.ts";
import { chooseCrew } from "./place.ts";
import { firstDayInView, shownPlan } from "./shown.ts";
import { solveRota } from "./solve.ts";
import { showDay } from "./state.ts";

/** The hard rules that one plan breaks and another does not, or not as badly, in sentences. */
export async function newBreaches(before: Plan, after: Plan): Promise<string | undefined> {
  const reports = await Promise.all([workspace.auditRota(before), workspace.auditRota(after)]);
  const [first, ...rest] = consequencesOf(...reports).breaks.filter(({ level }) => level === "fail");
  return (
    first &&
    `${first.message}${rest.length > 0 ? ` And ${counted(rest.length, "other breach", "other breaches")}.` : ""}`
  );
}

/** A person may break a rule, and is told at once if they have. */
export function editRota(commands: Command[], label: string): boolean {
  const { plan } = workspace.state;
  const outcome = edit(commands, label);
  if (!outcome.ok) return false;
  newBreaches(plan, outcome.plan).then(
    (breaches) => breaches && workspace.state.plan === outcome.plan && notifyWithUndo(breaches),
    () => warn("The rota could not be checked."),
  );
  return true;
}

export function togglePin({ assignment, worker, change }: Card): void {
  if (!assignment || change) return;
  const [type, verb] = assignment.pinned
    ? (["unpin-assignments", "Unpin"] as const)
    : (["pin-assignments", "Pin"] as const);
  edit([{ type, ids: [assignment.id] }], `${verb} ${worker?.name}`);
}

export function takeOff(card: Card): void {
  const { assignment, worker, shift } = card;
  if (!assignment) return;
  const fixed = whyFixed(card);
  if (fixed) warn(`${fixed}.`);
  else if (editRota([{ type: "unassign", ids: [assignment.id] }], `Take ${worker?.name} off ${shiftName(shift)}`))
    chooseCrew({ shift: shift.id });
}

/** For an offer that was worked out on the rota as shown, and so belongs in a proposal that is shown with it. */
export function proposeOnShown(offer: Offer): Promise<unknown> {
  const { state } = workspace;
  if (shownPlan(state) === state.plan) return propose(offer);
  return reported(workspace.stage(state.revision, { ...offer, askedBy: "person" }));
}

/** Only the week in view, so that nothing is proposed out of sight. */
export function fillWeek(objective?: Objective): Promise<void> {
  const plan = shownPlan(workspace.state);
  const shifts = shiftsOfWeek(plan, firstDayInView()).map(({ id }) => id);
  return solveRota({ task: "fill", objective, ...(shifts.length !== plan.shifts?.length && { shifts }) });
}

export function repeatWeek(): void {
  const firstDay = firstDayInView();
  const days = groupsOf(shiftsOfWeek(workspace.state.plan, firstDay), ({ date }) => date);
  const commands = [...days].map(
    ([date, shifts]): Command => ({
      type: "repeat-shifts",
      ids: shifts.map(({ id }) => id),
      dates: [dateOf(dayOf(date) + 7)],
    }),
  );
  if (commands.length === 0) {
    notify("This week has no shifts to copy.");
    return;
  }
  const outcome = edit(commands, "Copy the week's shifts");
  if (!outcome.ok) return;
  if (outcome.patch.length === 0) notify("The next week has all of these shifts already.");
  else notifyWithUndo(`Copied ${counted(outcome.patch.length, "shift")} to this week, without their people.`);
  showDay(firstDay + 7);
}
