import { useEffect } from "react";
import { useTool } from "../../canvas/tool.ts";
import { useCrewPlace } from "../../crew/place.ts";
import { isDialogOpen } from "../../ui/modal.tsx";
import { pasteText } from "../clipboard.ts";
import { isPressed } from "./keys.ts";
import { type Scope, SHORTCUTS, type Shortcut } from "./shortcuts.ts";

const HAS_OWN_KEYS = "input:not([type=checkbox], [type=radio], [type=file]), textarea, select, [role=menu]";

/** Undefined where the keys are not ours: in a field, menu or dialog, or while lengths are typed into a drawing. */
function scopeOf(event: Event): Scope | undefined {
  const target = event.target instanceof Element ? event.target : document.body;

  const isBusy = isDialogOpen() || (useTool.getState().tool.type === "draw" && !showsRota());
  if (isBusy || event.defaultPrevented || target.closest(HAS_OWN_KEYS)) return undefined;
  if (target.matches(".object-name")) return "list";
  return target === document.body || target.closest(".drawing") ? "plan" : "control";
}

/** The other keys work on the room, which the rota hides. */
const BESIDE_THE_ROTA: Shortcut[] = [SHORTCUTS.undo, SHORTCUTS.redo, SHORTCUTS.sheet];
const showsRota = (): boolean => useCrewPlace.getState().place === "rota";

function onKeyDown(event: KeyboardEvent): void {
  const scope = scopeOf(event);
  if (!scope) return;
  const shortcut = (showsRota() ? BESIDE_THE_ROTA : Object.values<Shortcut>(SHORTCUTS)).find(
    ({ keys, within }) => (within?.includes(scope) ?? true) && keys.some((each) => isPressed(each, event)),
  );
  const copiesText = shortcut === SHORTCUTS.copy && Boolean(getSelection()?.toString());
  if (!shortcut?.run || copiesText) return;
  event.preventDefault();
  shortcut.run(event);
}

function onPaste(event: ClipboardEvent): void {
  if (scopeOf(event) && !showsRota()) pasteText(event.clipboardData?.getData("text/plain") ?? "");
}

/** Listens for as long as the calling component is mounted. */
export function useShortcuts(): void {
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("keydown", onKeyDown, { signal: listening.signal });
    addEventListener("paste", onPaste, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
