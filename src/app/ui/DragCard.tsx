import { Ban } from "lucide-react";
import { type ReactNode, useLayoutEffect, useRef } from "react";
import { createPortal } from "react-dom";
import type { StoreApi } from "zustand";
import type { Point } from "../../geometry/point.ts";
import "./drag-card.css";

/** In pixels: how far above the pointer the card floats. A finger hides more than an arrow does. */
const liftOf = (touch?: boolean): number => (touch ? 44 : 22);

interface DragCardProps {
  /** Where the pointer is in the page. The card follows it without rendering. */
  hand: Pick<StoreApi<{ pixel?: Point; touch?: boolean }>, "getState" | "subscribe">;
  title: string;
  refused?: boolean;
  children: ReactNode;
}

/** The card that follows a drag, with what is held and what dropping it would do. */
export function DragCard({ hand, title, refused, children }: DragCardProps): ReactNode {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const follow = (): void => {
      const { pixel, touch } = hand.getState();
      if (!pixel || !card.current) return;
      const across = `clamp(0px, ${pixel[0]}px - 50%, 100vw - 100%)`;
      card.current.style.transform = `translate(${across}, calc(${pixel[1] - liftOf(touch)}px - 100%))`;
    };
    follow();
    return hand.subscribe(follow);
  });
  return createPortal(
    <div ref={card} className="drag-card" data-refused={refused} aria-hidden>
      <b>{title}</b>
      <span className="row">
        {refused && <Ban />}
        {children}
      </span>
    </div>,
    document.body,
  );
}
