import type { ReactElement } from "react";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";

interface RestoreDialogProps {
  name: string;
  onRestore(list: "present" | "former"): void;
  onClose(): void;
}

/** A rain plan is kept for weeks, and must not quietly take back the replies and allergies that have come in since. */
export function RestoreDialog({ name, onRestore, onClose }: RestoreDialogProps): ReactElement {
  const actions = (
    <>
      <Button onClick={() => onRestore("former")}>Use its old list</Button>
      <Button variant="primary" onClick={() => onRestore("present")}>
        Keep today’s list
      </Button>
    </>
  );
  return (
    <Dialog title={`Restore “${name}”`} onClose={onClose} actions={actions}>
      <div className="stack">
        <p>The guest list has changed since this version was saved.</p>
        <p className="soft">
          With today’s list you get the version’s room and seating, and keep every reply, meal, allergy and seating rule
          as it is now. Anyone new whose place is taken will need a seat.
        </p>
      </div>
    </Dialog>
  );
}
