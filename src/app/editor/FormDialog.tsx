import { type FormEvent, type ReactElement, type ReactNode, useId } from "react";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import "./fields/fields.css";
import { closeDialog } from "./navigation.ts";

interface FormDialogProps {
  title: string;
  /** The words on its button. */
  action: string;
  onSubmit(): void;
  children: ReactNode;
}

export function FormDialog({ title, action, onSubmit, children }: FormDialogProps): ReactElement {
  const form = useId();
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    onSubmit();
  };
  const button = (
    <Button variant="primary" type="submit" form={form}>
      {action}
    </Button>
  );
  return (
    <Dialog title={title} onClose={closeDialog} actions={button}>
      <form id={form} className="field-grid" onSubmit={submit}>
        {children}
      </form>
    </Dialog>
  );
}
