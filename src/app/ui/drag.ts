import type { PointerEvent as ReactPointerEvent } from "react";
import { distance, type Point } from "../../geometry/point.ts";
import { slopOf } from "../canvas/input/pointers.ts";

/** What a drag does. Pixels are the page's. */
export interface Carrier {
  pickUp(): void;
  carryTo(pixel: Point): void;
  dropAt(pixel: Point): void;
  letGo(): void;
}

const pixelOf = ({ clientX, clientY }: { clientX: number; clientY: number }): Point => [clientX, clientY];

/** The release that ends a drag would also click where it began. */
function swallowClick(): void {
  const listening = new AbortController();
  addEventListener("click", (event) => event.stopPropagation(), { capture: true, signal: listening.signal });
  setTimeout(() => listening.abort());
}

/**
 * Follows a press, which becomes a drag once it has moved. With `rest`, it does so only by keeping still for that many
 * milliseconds, so that a finger can scroll too. Escape, or a second finger, puts back what is held.
 */
export function followDrag(press: ReactPointerEvent, carrier: Carrier, rest?: number): void {
  if (press.button > 0 || !press.isPrimary) return;
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let state: "pressed" | "dragging" | "cancelled" = "pressed";

  const begin = (): void => {
    if (state !== "pressed" || listening.signal.aborted) return;
    state = "dragging";
    carrier.pickUp();
    carrier.carryTo(pixelOf(press));
  };
  const onMove = (event: PointerEvent): void => {
    if (event.pointerId !== press.pointerId) return;
    const slop = slopOf({ touch: press.pointerType === "touch" });
    if (state === "pressed" && distance(pixelOf(press), pixelOf(event)) > slop) {
      if (rest) listening.abort();
      else begin();
    }
    if (state === "dragging") carrier.carryTo(pixelOf(event));
  };
  const onEnd = (event: PointerEvent): void => {
    if (event.pointerId !== press.pointerId) return;
    listening.abort();
    if (state === "pressed") return;
    swallowClick();
    if (state === "dragging" && event.type === "pointerup") carrier.dropAt(pixelOf(event));
    else carrier.letGo();
  };
  const cancel = (event: Event): void => {
    if (state !== "dragging") return;
    event.stopPropagation();
    state = "cancelled";
    carrier.letGo();
  };
  addEventListener("pointermove", onMove, options);
  addEventListener("pointerup", onEnd, options);
  addEventListener("pointercancel", onEnd, options);
  addEventListener("pointerdown", cancel, options);
  addEventListener("keydown", (event) => event.key === "Escape" && cancel(event), options);
  // With text selected, the browser would start a drag of its own.
  addEventListener("dragstart", (event) => event.preventDefault(), options);
  if (!rest) return;
  setTimeout(begin, rest);
  addEventListener("contextmenu", (event) => event.preventDefault(), options);
}
