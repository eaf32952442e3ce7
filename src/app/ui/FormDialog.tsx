import { type FormEvent, type ReactElement, type ReactNode, useId, useState } from "react";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";
import "./fields/fields.css";

interface FormDialogProps {
  title: string;
  /** The words on its button. */
  action: string;
  onSubmit(): void;
  onClose(): void;
  wide?: boolean;
  docked?: boolean;
  /** Of the form. By default its fields are two abreast. */
  className?: string;
  /** Its button cannot be pressed yet. */
  disabled?: boolean;
  /** Stands before its button. */
  aside?: ReactNode;
  children: ReactNode;
}

export function FormDialog(props: FormDialogProps): ReactElement {
  const { title, action, onSubmit, onClose, wide, docked, className = "field-grid", disabled, aside, children } = props;
  const form = useId();
  const [unsaved, setUnsaved] = useState(false);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    onSubmit();
  };
  const button = (
    <Button variant="primary" type="submit" form={form} disabled={disabled}>
      {action}
    </Button>
  );
  return (
    <Dialog
      title={title}
      wide={wide}
      docked={docked}
      unsaved={unsaved}
      onClose={onClose}
      actions={
        <>
          {aside}
          {button}
        </>
      }
    >
      <form id={form} className={className} onSubmit={submit} onChange={() => setUnsaved(true)}>
        {children}
      </form>
    </Dialog>
  );
}
