import { heading, type Point, scale } from "../../../geometry/point.ts";
import { useApp } from "../../store.ts";
import { discardDraft } from "../draft.ts";
import { modeOf } from "../modes/modes.ts";
import { setTool, useTool } from "../tool.ts";
import { panned, useView } from "../view.ts";
import { ARROWS } from "./arrows.ts";
import { type Contact, Pointers } from "./pointers.ts";
import { wheelReader } from "./wheel.ts";

/** With nothing selected, an arrow key moves the view by this many pixels. */
const KEY_PAN = 80;

const OWNS_ESCAPE = "[role=dialog], [role=menu], .field";

/** Connects an element's pointer, wheel and keys to the tool in hand. Returns what disconnects them. */
export function listen(element: HTMLElement): () => void {
  const pointers = new Pointers(modeOf(useTool.getState().tool));
  const readWheel = wheelReader();
  const listening = new AbortController();
  const { signal } = listening;
  let spaceHeld = false;

  const pixelOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const contactOf = (event: PointerEvent): Contact => ({
    id: event.pointerId,
    pixel: pixelOf(event),
    time: event.timeStamp,
    touch: event.pointerType === "touch",
    shift: event.shiftKey,
    alt: event.altKey,
    pans: spaceHeld || event.button > 0,
  });
  const on = <K extends keyof HTMLElementEventMap>(type: K, handle: (event: HTMLElementEventMap[K]) => void): void =>
    element.addEventListener(type, handle, { signal, passive: false });

  on("pointerdown", (event) => {
    const contact = contactOf(event);
    // Focus commits whatever is half typed in a field, which must not cancel the gesture that is starting.
    element.focus({ preventScroll: true });
    element.setPointerCapture(event.pointerId);
    useTool.setState({ touch: contact.touch });
    pointers.press(contact);
  });
  on("pointermove", (event) => {
    element.style.cursor = pointers.move(contactOf(event)) ?? element.style.cursor;
  });
  on("pointerup", (event) => pointers.release(contactOf(event)));
  on("pointercancel", (event) => pointers.lose(contactOf(event)));
  on("pointerleave", () => useTool.getState().tool.type === "place" && discardDraft());
  // Left to itself, the browser takes a quick drag for a fling, and swallows the next tap to stop it.
  on("touchstart", (event) => event.preventDefault());
  on("contextmenu", (event) => event.preventDefault());
  on("wheel", (event) => {
    event.preventDefault();
    useView.setState((view) => readWheel(view, event, pixelOf(event)));
  });
  on("keydown", (event) => {
    spaceHeld ||= event.key === " ";
    const way = ARROWS.find(({ key }) => key === event.key);
    if (!way || useApp.getState().selection.length > 0) return;
    event.preventDefault();
    useView.setState((view) => panned(view, scale(heading(way.degrees), -KEY_PAN)));
  });
  on("keyup", (event) => {
    spaceHeld &&= event.key !== " ";
  });
  on("blur", () => {
    spaceHeld = false;
  });

  /** Escape undoes one thing at a time: the drag, then the tool. Only then is it left to clear the selection. */
  const onEscape = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || (event.target as Element).closest(OWNS_ESCAPE)) return;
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
  const stopApp = useApp.subscribe(({ plan, selection, opened }, before) => {
    if (opened !== before.opened) setTool({ type: "select" });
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
  };
}
