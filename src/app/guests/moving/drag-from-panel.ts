import type { PointerEvent as ReactPointerEvent } from "react";
import { distance, type Point } from "../../../geometry/point.ts";
import type { Guest } from "../../../plan/people.ts";
import { slopOf } from "../../canvas/input/pointers.ts";
import { carryTo, dropAt, letGo, pickUp } from "./hand.ts";

const pixelOf = ({ clientX, clientY }: { clientX: number; clientY: number }): Point => [clientX, clientY];

/** The release that ends a drag would also click the row where it began. */
function swallowClick(): void {
  const listening = new AbortController();
  addEventListener("click", (event) => event.stopPropagation(), { capture: true, signal: listening.signal });
  setTimeout(() => listening.abort());
}

/**
 * Follows a press on a row, which becomes a drag once it has moved. A finger drags by the row's grip, and scrolls by
 * the rest. Escape, or a second finger, puts the guests back.
 */
export function dragFromPanel(press: ReactPointerEvent<HTMLElement>, moversOf: () => Guest[]): void {
  const touch = press.pointerType === "touch";
  if (press.button > 0 || !press.isPrimary || (touch && !(press.target as Element).closest(".guest-grip"))) return;
  const fromList = press.currentTarget.closest(".guest-list") !== null;
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let state: "pressed" | "dragging" | "cancelled" = "pressed";

  const onMove = (event: PointerEvent): void => {
    if (event.pointerId !== press.pointerId) return;
    if (state === "pressed" && distance(pixelOf(press), pixelOf(event)) > slopOf({ touch })) {
      state = "dragging";
      pickUp({ movers: moversOf(), fromList, touch });
    }
    if (state === "dragging") carryTo(pixelOf(event));
  };
  const onEnd = (event: PointerEvent): void => {
    if (event.pointerId !== press.pointerId) return;
    listening.abort();
    if (state === "pressed") return;
    swallowClick();
    if (state === "dragging" && event.type === "pointerup") dropAt(pixelOf(event));
    else letGo();
  };
  const cancel = (event: Event): void => {
    if (state !== "dragging") return;
    event.stopPropagation();
    state = "cancelled";
    letGo();
  };
  addEventListener("pointermove", onMove, options);
  addEventListener("pointerup", onEnd, options);
  addEventListener("pointercancel", onEnd, options);
  addEventListener("pointerdown", cancel, options);
  addEventListener("keydown", (event) => event.key === "Escape" && cancel(event), options);
}
