import { UsersRound } from "lucide-react";
import type { ReactElement } from "react";
import { edit, useApp } from "../store.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { goToPlace, hasCrew, startingRota, useShowsRota } from "./place.ts";

function addCrew(): void {
  if (edit([startingRota()], "Add a crew").ok) goToPlace("rota");
}

/** A plan with no crew has only the way to add one. */
export function CrewSwitch(): ReactElement {
  const isStarted = useApp(hasCrew);
  const showsRota = useShowsRota();
  if (!isStarted) return <IconButton icon={UsersRound} label="Add a crew" onClick={addCrew} />;
  return (
    <Button
      variant="quiet"
      icon={UsersRound}
      className="topbar-crew"
      aria-label="Crew"
      aria-pressed={showsRota}
      onClick={() => goToPlace(showsRota ? "room" : "rota")}
    >
      <span>Crew</span>
    </Button>
  );
}
