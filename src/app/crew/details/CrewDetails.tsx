import { X } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { shiftName } from "../../../crew/words.ts";
import { useApp } from "../../store.ts";
import { IconButton } from "../../ui/Button.tsx";
import { chooseCrew, useCrewPlace } from "../place.ts";
import { shownPlan } from "../shown.ts";
import { focusBoard } from "../state.ts";
import "./details.css";
import { PersonDetails } from "./PersonDetails.tsx";
import { ShiftDetails } from "./ShiftDetails.tsx";

/** The chosen shift or person, as the rota shows them. */
export default function CrewDetails(): ReactNode {
  const chosen = useCrewPlace((crew) => crew.chosen);
  const [plan, proposed] = [useApp((state) => state.plan), useApp(shownPlan)];
  const [shift] = [proposed, plan].flatMap(({ shifts }) => shifts?.find(({ id }) => id === chosen?.shift) ?? []);
  const [worker] = [proposed, plan].flatMap(({ workers }) => workers?.find(({ id }) => id === chosen?.worker) ?? []);
  if (shift) {
    return (
      <Frame key={`${shift.id} ${worker?.id}`} title={shiftName(shift).replace("–", "\u2060–\u2060")}>
        <ShiftDetails plan={plan} proposed={proposed} shift={shift} chosen={worker} />
      </Frame>
    );
  }
  return (
    worker && (
      <Frame key={worker.id} title={worker.name}>
        <PersonDetails plan={proposed} worker={worker} isProposed={!plan.workers?.some(({ id }) => id === worker.id)} />
      </Frame>
    )
  );
}

function close(): void {
  chooseCrew(undefined);
  focusBoard();
}

const Frame = ({ title, children }: { title: string; children: ReactNode }): ReactElement => (
  <section aria-label="Details" className="crew-details" onKeyDown={({ key }) => key === "Escape" && focusBoard()}>
    <header>
      <h2>{title}</h2>
      <IconButton icon={X} label="Close the details" onClick={close} />
    </header>
    {children}
  </section>
);
