import { CalendarPlus, UserRoundPlus, UsersRound } from "lucide-react";
import { type ReactElement, useEffect } from "react";
import { dayOf, firstDayOfWeek } from "../../crew/calendar.ts";
import { changesTo } from "../../plan/patch.ts";
import { useApp, workspace } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { EmptyState } from "../ui/EmptyState.tsx";
import { WeekGrid } from "./board/WeekGrid.tsx";
import { CrewToolbar, WeekBar } from "./CrewToolbar.tsx";
import "./crew.css";
import { CrewDialogs } from "./forms/CrewDialogs.tsx";
import { useCrewPlace } from "./place.ts";
import { useRotaProgress } from "./progress.ts";
import { firstDayInView, shownPlan } from "./shown.ts";
import { showCrewDialog, showDay } from "./state.ts";

/** Goes to the first week that has any of some shifts, unless the week in view does. */
function turnTo(ids: (string | undefined)[]): void {
  const [wanted, plan] = [new Set(ids), shownPlan(workspace.state)];
  const weeks = [plan, workspace.state.plan]
    .flatMap(({ shifts = [] }) => shifts.filter(({ id }) => wanted.has(id)))
    .map(({ date }) => firstDayOfWeek(dayOf(date), plan.rota?.weekStarts));
  if (weeks.length > 0 && !weeks.includes(firstDayInView())) showDay(weeks.reduce((a, b) => Math.min(a, b)));
}

export default function CrewView(): ReactElement {
  const isEmpty = useApp((state) =>
    [state.plan, shownPlan(state)].every((plan) => !plan.workers?.length && !plan.shifts?.length),
  );
  const chosen = useCrewPlace((crew) => crew.chosen);
  const offered = useApp(({ proposal }) => (proposal?.stale ? undefined : proposal?.offered));
  useEffect(() => {
    const moves = changesTo(offered ?? [], "assignments").map(({ before, after }) => (after ?? before)?.shift);
    turnTo([...moves, ...changesTo(offered ?? [], "shifts").map(({ id }) => id)]);
  }, [offered]);
  useEffect(() => turnTo([chosen?.shift]), [chosen]);
  return (
    <section className="crew" aria-label="Crew">
      <FillProgress />
      <CrewToolbar />
      {isEmpty ? (
        <FirstSteps />
      ) : (
        <>
          <WeekBar />
          <WeekGrid />
        </>
      )}
      <CrewDialogs />
    </section>
  );
}

function FillProgress(): ReactElement | undefined {
  const { share } = useRotaProgress();
  return share === undefined ? undefined : (
    <progress className="crew-progress" aria-label="Filling shifts" value={share} />
  );
}

function FirstSteps(): ReactElement {
  const action = (
    <div className="row">
      <Button icon={UserRoundPlus} onClick={() => showCrewDialog({ type: "person" })}>
        Add a person
      </Button>
      <Button icon={CalendarPlus} onClick={() => showCrewDialog({ type: "suggest" })}>
        Suggest shifts
      </Button>
    </div>
  );
  return (
    <EmptyState icon={UsersRound} title="Who works this room?" action={action}>
      Add or import your staff, and the shifts that the room needs. Then give them out by hand, or have them filled.
    </EmptyState>
  );
}
