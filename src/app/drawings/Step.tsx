import type { FormEvent, ReactElement, ReactNode } from "react";
import { Button } from "../ui/Button.tsx";
import { takeFocus } from "../ui/refs.ts";
import "../ui/fields/fields.css";
import "./drawings.css";
import { Viewer, type ViewerProps } from "./Viewer.tsx";

export interface StepProps {
  title: string;
  /** The words on the main button. */
  action: string;
  /** The buttons before it. */
  others?: ReactNode;
}

interface Props extends StepProps {
  viewer: ViewerProps;
  /** Undefined while the step cannot be finished. */
  onSubmit?(): void;
  children: ReactNode;
}

/** One step of bringing a drawing in: the drawing, and beside it what is asked about it. */
export function Step({ title, action, others, viewer, onSubmit, children }: Props): ReactElement {
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    onSubmit?.();
  };
  return (
    <div className="drawing-step">
      <Viewer {...viewer} />
      <form onSubmit={submit}>
        <div className="stack drawing-questions">
          <h3 ref={takeFocus} tabIndex={-1}>
            {title}
          </h3>
          {children}
        </div>
        <div className="drawing-actions">
          {others}
          <Button variant="primary" type="submit" aria-disabled={!onSubmit}>
            {action}
          </Button>
        </div>
      </form>
    </div>
  );
}

/** Stands in for the steps while a file is read, or if it is refused. */
export function Unread({ name, fault }: { name: string; fault?: string }): ReactElement {
  return (
    <p className={fault ? "field-error drawing-unread" : "soft drawing-unread"} role={fault ? "alert" : "status"}>
      {fault ? `${name} cannot be used. ${fault}` : `Reading ${name}… Close this to stop.`}
    </p>
  );
}
