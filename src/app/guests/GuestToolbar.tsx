import { FileDown, FileUp, UserPlus } from "lucide-react";
import type { ReactElement } from "react";
import { IconButton } from "../ui/Button.tsx";
import { showGuestDialog } from "./dialogs.ts";

/** What is done to the list as a whole. The panel is narrow: all but the main action are icons. */
export function GuestToolbar(): ReactElement {
  return (
    <div className="guest-toolbar" role="toolbar" aria-label="Guest list">
      <IconButton icon={UserPlus} label="Add a guest" onClick={() => showGuestDialog({ type: "add" })} />
      <IconButton icon={FileUp} label="Import a guest list" onClick={() => showGuestDialog({ type: "import" })} />
      <IconButton
        icon={FileDown}
        label="Download the guest list"
        onClick={() => showGuestDialog({ type: "download" })}
      />
    </div>
  );
}
