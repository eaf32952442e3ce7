import { Download, FileUp, UserPlus } from "lucide-react";
import type { ReactElement } from "react";
import { Button, IconButton } from "../ui/Button.tsx";
import { showGuestDialog } from "./dialogs.ts";

/** What is done to the list as a whole. */
export function GuestToolbar(): ReactElement {
  return (
    <div className="guest-toolbar" role="toolbar" aria-label="Guest list">
      <Button variant="quiet" icon={UserPlus} aria-label="Add a guest" onClick={() => showGuestDialog({ type: "add" })}>
        <span>Add</span>
      </Button>
      <Button
        variant="quiet"
        icon={FileUp}
        aria-label="Import a guest list"
        onClick={() => showGuestDialog({ type: "import" })}
      >
        <span>Import</span>
      </Button>
      <IconButton
        icon={Download}
        label="Download the guest list"
        onClick={() => showGuestDialog({ type: "download" })}
      />
    </div>
  );
}
