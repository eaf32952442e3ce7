import { create } from "zustand";
import type { Figure } from "../../drawing/scene.ts";
import type { Pointer } from "./gestures/gesture.ts";
import type { Drag } from "./modes/mode.ts";
import type { Pen } from "./paint/pen.ts";
import type { Still } from "./paint/still.ts";

/** How guests are painted and pointed at. The select tool asks it before it looks at the furniture. */
export interface GuestLayer {
  /** `figures` are those that have just been painted. */
  paintStill(pen: Pen, figures: Figure[], still: Still): void;
  /** The guests at tables that a gesture is moving. */
  paintLifted(pen: Pen, figures: Figure[]): void;
  paintLive(pen: Pen): void;
  /** Returns the CSS cursor, over a guest. */
  hover(pointer: Pointer): string | undefined;
  /** False leaves the click to the furniture. */
  click(pointer: Pointer, again: boolean): boolean;
  drag(start: Pointer): Drag | undefined;
  cancel(): void;
}

/**
 * Filled by src/app/guests, which loads only for a plan with guests. Any change paints the live layer again, and
 * another `layer` the still one too.
 */
export const useGuestLayer = create<{ layer?: GuestLayer }>(() => ({}));
