import type { Point } from "../../../geometry/point.ts";
import type { Contact, Pointers } from "./pointers.ts";
import { wheelReader } from "./wheel.ts";

/** Connects an element's mouse, pen, fingers and wheel to `pointers` and its view, until `signal` is aborted. */
export function listenToSurface(element: HTMLElement, pointers: Pointers, signal: AbortSignal): void {
  const readWheel = wheelReader();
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
    pointers.press(contact);
  });
  on("pointermove", (event) => {
    element.style.cursor = pointers.move(contactOf(event)) ?? element.style.cursor;
  });
  on("pointerup", (event) => pointers.release(contactOf(event)));
  on("pointercancel", (event) => pointers.lose(contactOf(event)));
  // Left to itself, the browser takes a quick drag for a fling, and swallows the next tap to stop it.
  on("touchstart", (event) => event.preventDefault());
  on("contextmenu", (event) => event.preventDefault());
  on("wheel", (event) => {
    event.preventDefault();
    pointers.view.setState((view) => readWheel(view, event, pixelOf(event)));
  });
  on("keydown", (event) => {
    spaceHeld ||= event.key === " ";
  });
  on("keyup", (event) => {
    spaceHeld &&= event.key !== " ";
  });
  on("blur", () => {
    spaceHeld = false;
  });
}
