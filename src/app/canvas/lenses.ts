import { create } from "zustand";
import type { Pen } from "./paint/pen.ts";

export type OverlayName = "wheelchair" | "aisles" | "exits";

export type Painter = (pen: Pen) => void;

/** What the underlay, the overlays and the route tool add to the canvas. Their code loads when they are used, and sets these. */
interface Lenses {
  overlay?: OverlayName;
  /** The picture that is traced, under everything. */
  underlay?: Painter;
  /** Painted on the floor, under the furniture. */
  floor?: Painter;
  /** Painted on the live layer, so it may change with every frame. */
  live?: Painter;
}

export const useLenses = create<Lenses>(() => ({}));
