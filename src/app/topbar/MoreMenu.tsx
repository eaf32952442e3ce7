import { Download, FolderOpen, History, PanelLeft, PanelRight } from "lucide-react";
import { lazy, type ReactElement } from "react";
import { useShowsRota } from "../crew/place.ts";
import { type Side, setSide, usePanels } from "../panels.ts";
import { downloadPlan } from "../storage/autosave.ts";
import { workspace } from "../store.ts";
import { Menu, MenuItem, MenuSeparator } from "../ui/Menu.tsx";
import { useDialog } from "../ui/use-dialog.tsx";

const VersionsDialog = lazy(() => import("../versions/VersionsDialog.tsx"));

export default function MoreMenu({ trigger, onOpenFile }: { trigger: ReactElement; onOpenFile(): void }): ReactElement {
  const [showVersions, versions] = useDialog((close) => <VersionsDialog onClose={close} />);
  const takeTurns = usePanels((panels) => panels.takeTurns);
  const showsRota = useShowsRota();
  return (
    <>
      <Menu trigger={trigger}>
        <MenuItem icon={History} onSelect={showVersions}>
          Versions…
        </MenuItem>
        <MenuItem icon={FolderOpen} onSelect={onOpenFile}>
          Open a plan file…
        </MenuItem>
        <MenuItem icon={Download} onSelect={() => downloadPlan(workspace.state.plan)}>
          Download plan
        </MenuItem>
        {!takeTurns && (
          <>
            <MenuSeparator />
            {!showsRota && <Fold side="left" />}
            <Fold side="right" />
          </>
        )}
      </Menu>
      {versions}
    </>
  );
}

function Fold({ side }: { side: Side }): ReactElement {
  const open = usePanels((panels) => panels[side]);
  return (
    <MenuItem icon={side === "left" ? PanelLeft : PanelRight} onSelect={() => setSide(side, !open)}>
      {open ? "Hide" : "Show"} the {side} panel
    </MenuItem>
  );
}
