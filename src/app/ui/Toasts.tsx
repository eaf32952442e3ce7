import { CircleAlert, X } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { Button, IconButton } from "./Button.tsx";
import { dismiss, type Toast, useMessages } from "./messages.ts";
import "./toasts.css";

const BRIEF_MS = 5_000;
const LONG_MS = 15_000;

/** The toasts, and the live region through which everything is announced. */
export function Toasts(): ReactElement {
  const { toasts, spoken } = useMessages();
  return (
    <section aria-label="Messages">
      <div className="toasts">
        {toasts.map((toast) => (
          <ToastCard key={toast.id} {...toast} />
        ))}
      </div>
      <div className="unseen" role="log" aria-live="polite" aria-label="Announcements">
        {spoken.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </section>
  );
}

function ToastCard({ id, text, warning, action }: Toast): ReactElement {
  const [held, setHeld] = useState(false);
  useEffect(() => {
    if (held) return;
    const timer = setTimeout(() => dismiss(id), warning || action ? LONG_MS : BRIEF_MS);
    return () => clearTimeout(timer);
  }, [id, held, warning, action]);

  const act = (): void => {
    dismiss(id);
    action?.run();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the handlers only keep the toast up while it is in use
    <div
      className="toast"
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
    >
      {warning && <CircleAlert aria-hidden />}
      <p>{text}</p>
      {action && <Button onClick={act}>{action.label}</Button>}
      <IconButton icon={X} label="Dismiss" onClick={() => dismiss(id)} />
    </div>
  );
}
