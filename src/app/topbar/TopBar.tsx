import { Armchair, Download, LayoutGrid, ListChecks, Redo2, Stamp, Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import { CrewSwitch } from "../crew/CrewSwitch.tsx";
import { ExportButton } from "../export/ExportButton.tsx";
import { LayOutButton } from "../generate/LayOutButton.tsx";
import { type Side, setSide, showSignOff, usePanels } from "../panels.ts";
import { showScreen } from "../screen.ts";
import { downloadPlan } from "../storage/autosave.ts";
import { SaveStatus } from "../storage/SaveStatus.tsx";
import { redo, undo, useApp, workspace } from "../store.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { VersionsButton } from "../versions/VersionsButton.tsx";
import { OpenPlanButton } from "./OpenPlanButton.tsx";
import { PlanName } from "./PlanName.tsx";
import { VerdictButton } from "./VerdictButton.tsx";
import "./topbar.css";

export function TopBar(): ReactElement {
  return (
    <header className="topbar">
      <div className="topbar-plan">
        <IconButton icon={LayoutGrid} label="All plans" onClick={() => showScreen("home")} />
        <div className="topbar-title">
          <PlanName />
          <SaveStatus />
        </div>
      </div>
      <div className="topbar-tools">
        <History />
        <div className="topbar-group">
          <CrewSwitch />
          <LayOutButton />
          <VersionsButton />
          <ExportButton />
          <OpenPlanButton />
          <IconButton icon={Download} label="Download plan" onClick={() => downloadPlan(workspace.state.plan)} />
        </div>
        <div className="topbar-group">
          <SideToggle side="left" />
          <SideToggle side="right" />
        </div>
      </div>
      <VerdictButton />
      <Button variant="primary" icon={Stamp} className="topbar-sign" onClick={() => showSignOff("layout")}>
        Sign off
      </Button>
    </header>
  );
}

const SIDES = {
  left: { icon: Armchair, label: "Things and objects panel" },
  right: { icon: ListChecks, label: "Checks panel" },
};

function SideToggle({ side }: { side: Side }): ReactElement {
  const open = usePanels((panels) => panels[side]);
  return (
    <IconButton {...SIDES[side]} className="side-toggle" aria-expanded={open} onClick={() => setSide(side, !open)} />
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
