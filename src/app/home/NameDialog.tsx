import { type ReactElement, useState } from "react";
import { Button } from "../ui/Button.tsx";
import { TextField } from "../ui/Field.tsx";
import { FormDialog } from "../ui/FormDialog.tsx";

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
  const [name, setName] = useState(initial);
  const submit = (): void => {
    onClose();
    onName(name.trim());
  };
  return (
    <FormDialog
      title={title}
      action={action}
      className="stack"
      disabled={!name.trim()}
      aside={<Button onClick={onClose}>Cancel</Button>}
      onSubmit={submit}
      onClose={onClose}
    >
      {hint && <p className="soft">{hint}</p>}
      <TextField label="Name" value={name} maxLength={MAX_NAME} onChange={({ target }) => setName(target.value)} />
    </FormDialog>
  );
}
