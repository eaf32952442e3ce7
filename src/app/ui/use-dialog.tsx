import { type ReactElement, useState } from "react";
import { LazyDialog } from "./modal.tsx";

/** For a button with a dialog of its own: what opens the dialog, and what to render beside the button. */
export function useDialog(render: (close: () => void) => ReactElement): [open: () => void, dialog: ReactElement] {
  const [isOpen, setOpen] = useState(false);
  const dialog = <LazyDialog>{isOpen && render(() => setOpen(false))}</LazyDialog>;
  return [() => setOpen(true), dialog];
}
