import { UsersRound } from "lucide-react";
import type { ReactElement } from "react";
import { edit, useApp } from "../store.ts";
import { BarButton } from "../topbar/BarButton.tsx";
import { goToPlace, hasCrew, startingRota, useShowsRota } from "./place.ts";

function addCrew(): void {
  if (edit([startingRota()], "Add a crew").ok) goToPlace("rota");
}

/** A plan with no crew has only the way to add one. */
export function CrewSwitch(): ReactElement {
  const isStarted = useApp(hasCrew);
  const showsRota = useShowsRota();
  const action = isStarted
    ? { "aria-pressed": showsRota, onClick: () => goToPlace(showsRota ? "room" : "rota") }
    : { "aria-label": "Add a crew", onClick: addCrew };
  return (
    <BarButton icon={UsersRound} {...action}>
      Crew
    </BarButton>
  );
}
