import { type Scene, sceneOf } from "../../../drawing/scene.ts";
import { useApp } from "../../store.ts";
import type { Pointer } from "../gestures/gesture.ts";

/** What follows a pointer from when it starts to move until it is lifted. A cancelled drag is never dropped. */
export interface Drag {
  move(pointer: Pointer): void;
  drop(pointer: Pointer): void;
}

/** How one tool answers a pointer. */
export interface Mode {
  /** Returns the CSS cursor. */
  hover(pointer: Pointer): string;
  /** `again` is the second click or tap of a pair. */
  click(pointer: Pointer, again: boolean): void;
  /** Undefined leaves the drag to pan the view. */
  drag(start: Pointer): Drag | undefined;
  /** The draft has been discarded, and the tool is still in hand. */
  recover?(): void;
}

export const currentScene = (): Scene => sceneOf(useApp.getState().plan);
