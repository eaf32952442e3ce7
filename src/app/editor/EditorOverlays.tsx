import type { ReactElement } from "react";
import { useApp } from "../store.ts";
import { SaveItemDialog } from "./catalogue/SaveItemDialog.tsx";
import { ShortcutSheet } from "./keyboard/ShortcutSheet.tsx";
import { useShortcuts } from "./keyboard/use-shortcuts.ts";
import { useNavigation } from "./navigation.ts";
import { RepeatDialog } from "./RepeatDialog.tsx";
import { useSelectedItems } from "./use-selected-items.ts";

/** The editor's shortcuts and dialogs, which work whether or not its panels are on screen. */
export function EditorOverlays(): ReactElement | null {
  useShortcuts();
  const dialog = useNavigation((state) => state.dialog);
  const plan = useApp((state) => state.plan);
  const items = useSelectedItems();
  if (dialog === "shortcuts") return <ShortcutSheet />;
  if (!dialog || items.length === 0) return null;
  return dialog === "repeat" ? (
    <RepeatDialog plan={plan} items={items} />
  ) : (
    <SaveItemDialog plan={plan} items={items} />
  );
}
