import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import type { ReactElement, ReactNode } from "react";
import { useState } from "react";
import { IconButton } from "./Button.tsx";
import { KeepsKeys } from "./modal.tsx";
import "./dialog.css";

interface DialogProps {
  title: string;
  onClose(): void;
  children: ReactNode;
  /** The buttons along the bottom, the main one last. */
  actions?: ReactNode;
  wide?: boolean;
  /** Something has been typed, which a stray click beside it must not throw away. */
  unsaved?: boolean;
  /** Nearly all of the window, for looking at a drawing. */
  full?: boolean;
  /** Stands over the right panel and dims nothing, because the plan shows what it will do. */
  docked?: boolean;
}

/** A menu's item goes with its menu, so the button that opened the menu stands in for it. */
function focusedControl(): HTMLElement | null {
  const trigger = document.activeElement?.closest("[role=menu]")?.getAttribute("aria-labelledby");
  return trigger ? document.getElementById(trigger) : (document.activeElement as HTMLElement | null);
}

/** A modal dialog, open for as long as it is mounted. */
export function Dialog(props: DialogProps): ReactElement {
  const { title, onClose, children, actions, wide, unsaved, full, docked } = props;
  // Radix hands focus back only to a trigger of its own, and these dialogs are opened from anywhere.
  const [opener] = useState(focusedControl);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <KeepsKeys />
      <Radix.Portal>
        {/* Radix's own overlay locks the body's scrolling, which has none, and so restyles the whole page. */}
        <div className="dialog-scrim" data-docked={docked} />
        <Radix.Content
          className={full ? "dialog dialog-full" : wide ? "dialog dialog-wide" : "dialog"}
          data-docked={docked}
          aria-describedby={undefined}
          onInteractOutside={(event) =>
            (unsaved || (event.target as Element).closest(".toast")) && event.preventDefault()
          }
          // Escape in a half-typed field drops only what was typed there.
          onEscapeKeyDown={(event) => (event.target as Element).matches("[data-draft]") && event.preventDefault()}
          onCloseAutoFocus={() => opener?.focus()}
        >
          <Radix.Title className="dialog-title">{title}</Radix.Title>
          <div className="dialog-body">{children}</div>
          {actions && <div className="dialog-actions">{actions}</div>}
          <IconButton icon={X} label="Close" className="dialog-close" onClick={onClose} />
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
