import { create } from "zustand";
import type { Point } from "../../geometry/point.ts";

/** What part of the plan is on screen. */
export interface View {
  centre: Point;
  /** CSS pixels to the millimetre. */
  zoom: number;
  /** Of the canvas, in CSS pixels. */
  width: number;
  height: number;
}

export const useView = create<View>(() => ({ centre: [0, 0], zoom: 0.05, width: 0, height: 0 }));
