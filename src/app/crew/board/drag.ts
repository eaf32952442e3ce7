import type { PointerEvent } from "react";
import { distance, type Point } from "../../../geometry/point.ts";
import { followDrag } from "../../ui/drag.ts";
import type { Board, Card } from "./board.ts";
import { carryOver, letGo, pickUp, putDown, useHand } from "./hand.ts";
import type { Spot } from "./spot.ts";

/** Every button of the board has its spot as `data-spot`, and every cell that of its free space. */
export const spotIn = (target: EventTarget | null): Spot | undefined =>
  (target as Element | null)?.closest<HTMLElement>("[data-spot]")?.dataset.spot?.split(",").map(Number) as
    | Spot
    | undefined;

/** How long a finger rests on a card to lift it, in milliseconds. */
const LONG_PRESS = 350;
/** In pixels: how near an edge a drag scrolls the board, and the most that it does so in a frame. */
const EDGE = 32;
const FASTEST = 16;

function speedAt(position: number, from: number, to: number): number {
  const depth = (gap: number): number => Math.max(0, Math.min(1, 1 - gap / EDGE));
  return FASTEST * (depth(to - position) - depth(position - from));
}

export function dragCard(press: PointerEvent, scroller: HTMLElement, board: Board, card: Card): void {
  const touch = press.pointerType === "touch";
  const carryTo = (pixel: Point): void => {
    if (!useHand.getState().dragged) return;
    const spot = spotIn(document.elementFromPoint(...pixel));
    useHand.setState({ pixel });
    carryOver(board, spot && spot[1] >= 0 ? spot : undefined);
  };
  const scroll = (): void => {
    const { pixel } = useHand.getState();
    if (!pixel) return;
    const { right, bottom } = scroller.getBoundingClientRect();
    // The headings keep their place, so the edges of what scrolls are theirs.
    const corner = (scroller.querySelector("th") as Element).getBoundingClientRect();
    const by = [speedAt(pixel[0], corner.right - EDGE, right), speedAt(pixel[1], corner.bottom - EDGE, bottom)];
    // A card that merely lies near an edge does not set the board moving.
    if ((by[0] || by[1]) && distance(pixel, [press.clientX, press.clientY]) > EDGE / 2) {
      scroller.scrollBy(by[0], by[1]);
      carryTo(pixel);
    }
    requestAnimationFrame(scroll);
  };
  const carrier = {
    pickUp(): void {
      pickUp(card, { dragged: true, touch });
      requestAnimationFrame(scroll);
    },
    carryTo,
    dropAt(pixel: Point): void {
      carryTo(pixel);
      putDown();
    },
    letGo,
  };
  followDrag(press, carrier, touch ? LONG_PRESS : undefined);
}

/** Keeps a finger that has lifted a card from scrolling. A browser heeds this only if it was listening at the press. */
export function holdStill(scroller: HTMLElement): () => void {
  const listening = new AbortController();
  const onMove = (event: Event): void => void (useHand.getState().dragged && event.preventDefault());
  scroller.addEventListener("touchmove", onMove, { passive: false, signal: listening.signal });
  return () => listening.abort();
}
