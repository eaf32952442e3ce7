import { useCallback, useEffect } from "react";
import type { RotaReport } from "../../crew/audit.ts";
import { dayOf, firstDayOfWeek } from "../../crew/calendar.ts";
import type { Plan } from "../../plan/plan.ts";
import type { WorkspaceState } from "../../workspace/state.ts";
import { useApp, workspace } from "../store.ts";
import { type Answer, useAnswer } from "../ui/use-answer.ts";
import { showDay, useCrewView } from "./state.ts";

/** The plan with the ticked lines of a proposal about the crew, if one is open. */
export const shownPlan = ({ plan, proposal }: WorkspaceState): Plan =>
  proposal?.effect.rota && !proposal.stale ? proposal.plan : plan;

export interface Audited {
  plan: Plan;
  report: RotaReport;
}

export const useRotaAudit = (plan: Plan): Answer<Audited> =>
  useAnswer(useCallback(async () => ({ plan, report: await workspace.auditRota(plan) }), [plan]));

/** Today by the venue's clock if it has no shifts; else the next day that has one, or the last that did. */
function nearestDay({ shifts = [], rota }: Plan): number {
  const parts = new Intl.DateTimeFormat("en", {
    timeZone: rota?.timeZone,
    year: "numeric",
    month: "2-digit",
    day: "2-digit",
  }).formatToParts();
  const today = ["year", "month", "day"].map((part) => parts.find(({ type }) => type === part)?.value).join("-");
  const dates = [...new Set(shifts.map(({ date }) => date))].sort();
  return dayOf(dates.find((date) => date >= today) ?? dates.at(-1) ?? today);
}

export const dayInView = (): number => useCrewView.getState().day ?? nearestDay(shownPlan(workspace.state));

/** The day is settled once it is first shown, so that no edit moves the view. */
export function useDayInView(): number {
  const day = useCrewView((view) => view.day) ?? dayInView();
  useEffect(() => showDay(day), [day]);
  return day;
}

export const firstDayInView = (): number => firstDayOfWeek(dayInView(), shownPlan(workspace.state).rota?.weekStarts);

export function useFirstDayInView(): number {
  const starts = useApp((state) => shownPlan(state).rota?.weekStarts);
  return firstDayOfWeek(useDayInView(), starts);
}
