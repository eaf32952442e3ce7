import { create } from "zustand";
import type { Command } from "../../commands/dispatch.ts";
import type { Point } from "../../geometry/point.ts";
import type { Item } from "../../plan/item.ts";
import type { Plan } from "../../plan/plan.ts";
import { useView } from "./view.ts";

/** What can be drawn corner by corner. `outline` replaces the room's; `shape` is a custom fixture. */
export type Drawable = "outline" | "wall" | "keep-clear" | "area" | "platform" | "shape";

export type Tool =
  | { type: "select" }
  | { type: "pan" }
  | { type: "measure" }
  /** Each end is an item's id or a point. `width` is a trolley's; a wheelchair has none. */
  | { type: "route"; from?: string | Point; to?: string | Point; width?: number }
  | { type: "what-if"; door: string }
  | { type: "draw"; what: Drawable }
  | {
      type: "place";
      /** What the hint calls it, such as "Round table for 10". */
      name: string;
      /** The new items about [0, 0], with ids and numbers that are free in `plan`. The first follows the pointer. */
      items(plan: Plan): Item[];
    };

interface ToolState {
  tool: Tool;
  /** What the gesture under way would commit if it ended now; empty between gestures. */
  pending: Command[];
  /** Whether the room's own corners are being edited. The room is no item, so it is never in the selection. */
  roomChosen: boolean;
  /** Whether the place tool stays in hand after each item. */
  keepPlacing: boolean;
  showsRoutes: boolean;
  /** Whether the plan was last pressed by a finger, which needs larger handles. */
  touch?: boolean;
}

export const useTool = create<ToolState>(() => ({
  tool: { type: "select" },
  pending: [],
  roomChosen: false,
  keepPlacing: false,
  showsRoutes: true,
}));

/** Changing tool discards the gesture under way. */
export const setTool = (tool: Tool): void => useTool.setState({ tool, roomChosen: false });

/** The point of the plan in the middle of the canvas. */
export const viewCentre = (): Point => useView.getState().centre;
