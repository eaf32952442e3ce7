import { lazy, type ReactElement, useEffect } from "react";
import { useApp } from "../store.ts";
import { LazyDialog } from "../ui/modal.tsx";
import { useShortcuts } from "./keyboard/use-shortcuts.ts";
import { closeDialog, useNavigation } from "./navigation.ts";
import { useSelectedItems } from "./use-selected-items.ts";

const DIALOGS = {
  shortcuts: lazy(() => import("./keyboard/ShortcutSheet.tsx")),
  scale: lazy(() => import("../drawings/ScaleDialog.tsx")),
  repeat: lazy(() => import("./RepeatDialog.tsx")),
  "save-item": lazy(() => import("./catalogue/SaveItemDialog.tsx")),
};

/** The editor's shortcuts and dialogs, which work whether or not its panels are on screen. */
export function EditorOverlays(): ReactElement {
  useShortcuts();
  const dialog = useNavigation((state) => state.dialog);
  const plan = useApp((state) => state.plan);
  const items = useSelectedItems();
  // A proposal or another tab can take away what a dialog is about.
  const isOrphaned = dialog !== "shortcuts" && dialog !== "scale" && items.length === 0;
  useEffect(() => {
    if (isOrphaned) closeDialog();
  }, [isOrphaned]);
  const Open = dialog && !isOrphaned && DIALOGS[dialog];
  return <LazyDialog>{Open && <Open plan={plan} items={items} />}</LazyDialog>;
}
