import { type ReactElement, useId, useState } from "react";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { TextField } from "../ui/Field.tsx";

export const MAX_NAME = 200;

interface NameDialogProps {
  title: string;
  /** The main button's label. */
  action: string;
  initial?: string;
  hint?: string;
  onName(name: string): void;
  onClose(): void;
}

export function NameDialog({ title, action, initial = "", hint, onName, onClose }: NameDialogProps): ReactElement {
  const formId = useId();
  const [name, setName] = useState(initial);
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" type="submit" form={formId} disabled={!name.trim()}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <form
        id={formId}
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onClose();
          onName(name.trim());
        }}
      >
        {hint && <p className="soft">{hint}</p>}
        <TextField label="Name" value={name} maxLength={MAX_NAME} onChange={({ target }) => setName(target.value)} />
      </form>
    </Dialog>
  );
}
