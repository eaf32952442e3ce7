import { heading, scale } from "../../../geometry/point.ts";
import { useApp } from "../../store.ts";
import { isDialogOpen } from "../../ui/modal.tsx";
import { discardDraft } from "../draft.ts";
import { modeOf } from "../modes/modes.ts";
import { setTool, useTool } from "../tool.ts";
import { panned, useView } from "../view.ts";
import { ARROWS } from "./arrows.ts";
import { Pointers } from "./pointers.ts";
import { listenToSurface } from "./surface.ts";

/** With nothing selected, an arrow key moves the view by this many pixels. */
const KEY_PAN = 80;

const OWNS_ESCAPE = "[role=menu], .field";

/** Connects an element's pointer, wheel and keys to the tool in hand. Returns what disconnects them. */
export function listen(element: HTMLElement): () => void {
  const pointers = new Pointers(modeOf(useTool.getState().tool));
  const listening = new AbortController();
  const { signal } = listening;

  element.addEventListener("pointerdown", (event) => useTool.setState({ touch: event.pointerType === "touch" }), {
    signal,
  });
  listenToSurface(element, pointers, signal);
  element.addEventListener("pointerleave", () => useTool.getState().tool.type === "place" && discardDraft(), {
    signal,
  });
  const onArrow = (event: KeyboardEvent): void => {
    const way = ARROWS.find(({ key }) => key === event.key);
    if (!way || useApp.getState().selection.length > 0) return;
    event.preventDefault();
    useView.setState((view) => panned(view, scale(heading(way.degrees), -KEY_PAN)));
  };
  element.addEventListener("keydown", onArrow, { signal });

  /** Escape undoes one thing at a time: the drag, then the tool. Only then is it left to clear the selection. */
  const onEscape = (event: KeyboardEvent): void => {
    const isCovered = isDialogOpen() || element.closest("[inert]");
    if (event.key !== "Escape" || isCovered || (event.target as Element).closest(OWNS_ESCAPE)) return;
    const { tool, roomChosen } = useTool.getState();
    if (!pointers.cancel()) {
      if (tool.type === "select" && !roomChosen) return;
      setTool({ type: "select" });
    }
    event.stopPropagation();
  };
  window.addEventListener("keydown", onEscape, { signal, capture: true });

  const stopTool = useTool.subscribe(({ tool }, before) => {
    if (tool === before.tool) return;
    pointers.cancel();
    discardDraft();
    pointers.mode = modeOf(tool);
  });
  const stopApp = useApp.subscribe(({ plan, selection }, before) => {
    // A gesture began on the plan as it was, and a tape measured that plan.
    if (plan !== before.plan) {
      pointers.cancel();
      pointers.discard();
    }
    if (selection !== before.selection && selection.length > 0) useTool.setState({ roomChosen: false });
  });

  return () => {
    listening.abort();
    stopTool();
    stopApp();
    discardDraft();
  };
}
