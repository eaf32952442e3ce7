import type { Point } from "../../../geometry/point.ts";
import type { Draft, Gesture, Pointer } from "./gesture.ts";

/** Something small on the selection that is dragged. `split` makes a new corner in the middle of a side. */
export interface Handle {
  type: "size" | "turn" | "corner" | "split";
  at: Point;
  /** Where the line that carries it starts. */
  stem?: Point;
  /** The middle of the item that it is on. Towards that, a pointer more likely means the item. */
  owner?: Point;
  drag(start: Pointer): Gesture;
  /** What a double click or double tap on it does. */
  remove?(): Draft;
}

/** How far from a handle a pointer still takes it, in pixels. A finger has a target 44 across. */
export const gripOf = (touch?: boolean): number => (touch ? 22 : 8);
