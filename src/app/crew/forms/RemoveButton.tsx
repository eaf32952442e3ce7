import { Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import type { Command } from "../../../commands/dispatch.ts";
import { edit, notifyWithUndo } from "../../store.ts";
import { Button } from "../../ui/Button.tsx";
import { chooseCrew } from "../place.ts";
import { closeCrewDialog, focusBoard } from "../state.ts";

/** Removes what a form is about, and offers to undo that. */
export function RemoveButton({
  label,
  name,
  command,
}: {
  label: string;
  name: string;
  command: Command;
}): ReactElement {
  const remove = (): void => {
    if (!edit([command], `Remove ${name}`).ok) return;
    closeCrewDialog();
    chooseCrew(undefined);
    // The button that opened the form has gone.
    setTimeout(focusBoard);
    notifyWithUndo(`Removed ${name}.`);
  };
  return (
    <Button variant="danger" icon={Trash2} className="form-aside" onClick={remove}>
      {label}
    </Button>
  );
}
