import { ChevronLeft, Redo2, Stamp, Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import { CrewSwitch } from "../crew/CrewSwitch.tsx";
import { useShowsCrew } from "../crew/place.ts";
import { ExportButton } from "../export/ExportButton.tsx";
import { LayOutButton } from "../generate/LayOutButton.tsx";
import { showSignOff } from "../panels.ts";
import { showScreen } from "../screen.ts";
import { SaveStatus } from "../storage/SaveStatus.tsx";
import { redo, undo, useApp } from "../store.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { BarButton } from "./BarButton.tsx";
import { MoreButton } from "./MoreButton.tsx";
import { PanelSwitch } from "./PanelSwitch.tsx";
import { PlanName } from "./PlanName.tsx";
import { VerdictButton } from "./VerdictButton.tsx";
import "./topbar.css";

export function TopBar(): ReactElement {
  const showsCrew = useShowsCrew();
  return (
    <header className="topbar">
      <div className="topbar-plan">
        <BarButton icon={ChevronLeft} className="topbar-home" onClick={() => showScreen("home")}>
          All plans
        </BarButton>
        <div className="topbar-title">
          <PlanName />
          <SaveStatus />
        </div>
      </div>
      <div className="topbar-tools">
        <History />
        <div className="topbar-group">
          <LayOutButton />
          <CrewSwitch />
          <ExportButton />
          <MoreButton />
        </div>
        <PanelSwitch />
      </div>
      <VerdictButton />
      <Button
        variant="primary"
        icon={Stamp}
        className="topbar-sign"
        onClick={() => showSignOff(showsCrew ? "rota" : "layout")}
      >
        Sign off
      </Button>
    </header>
  );
}

/** These stay focusable when there is nothing to do, or the last undo would drop the keyboard's place. */
function History(): ReactElement {
  const { past, future } = useApp((state) => state.history);
  const isApproved = useApp((state) => state.proposal?.approved);
  return (
    <div className="topbar-group">
      <IconButton icon={Undo2} label="Undo" aria-disabled={!past.length && !isApproved} onClick={undo} />
      <IconButton icon={Redo2} label="Redo" aria-disabled={!future.length} onClick={redo} />
    </div>
  );
}
