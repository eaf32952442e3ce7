import { UsersRound } from "lucide-react";
import type { ReactElement } from "react";
import { edit, useApp } from "../store.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { goToPlace, useShowsRota } from "./view.ts";

export function addCrew(): void {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  if (edit([{ type: "set-rota", rota: { timeZone } }], "Add a crew").ok) goToPlace("rota");
}

/** A plan with no crew has only the way to add one. */
export function CrewSwitch(): ReactElement {
  const hasCrew = useApp(({ plan, proposal }) => Boolean(plan.rota ?? plan.workers?.length ?? proposal?.effect.rota));
  const showsRota = useShowsRota();
  if (!hasCrew) return <IconButton icon={UsersRound} label="Add a crew" onClick={addCrew} />;
  return (
    <Button
      variant="quiet"
      icon={UsersRound}
      className="topbar-crew"
      aria-pressed={showsRota}
      onClick={() => goToPlace(showsRota ? "room" : "rota")}
    >
      <span>Crew</span>
    </Button>
  );
}
