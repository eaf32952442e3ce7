import { Ban } from "lucide-react";
import { type ReactNode, useLayoutEffect, useRef } from "react";
import { createPortal } from "react-dom";
import { nameOfGuests } from "../words.ts";
import { useHand } from "./hand.ts";

/** In pixels: how far above the pointer the card floats. A finger hides more than an arrow does. */
const liftOf = (touch?: boolean): number => (touch ? 44 : 22);

/** The card that follows a drag, with who is held and what dropping them would do. */
export function Carried(): ReactNode {
  const movers = useHand((hand) => hand.movers);
  const placement = useHand((hand) => hand.placement);
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const follow = (): void => {
      const { pixel, touch } = useHand.getState();
      if (!pixel || !card.current) return;
      const across = `clamp(0px, ${pixel[0]}px - 50%, 100vw - 100%)`;
      card.current.style.transform = `translate(${across}, calc(${pixel[1] - liftOf(touch)}px - 100%))`;
    };
    follow();
    return useHand.subscribe(follow);
  });
  if (movers.length === 0) return null;
  return createPortal(
    <div ref={card} className="guest-carried" data-refused={placement?.refused} aria-hidden>
      <b>{nameOfGuests(movers)}</b>
      <span className="row">
        {placement?.refused && <Ban />}
        {placement?.outcome ?? "Drop on a table or a seat"}
      </span>
    </div>,
    document.body,
  );
}
