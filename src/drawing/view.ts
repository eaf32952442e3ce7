import { type Box, boxOf } from "../geometry/box.ts";
import type { Point } from "../geometry/point.ts";

/** What part of the plan is shown. */
export interface View {
  centre: Point;
  /** CSS pixels to the millimetre. */
  zoom: number;
  /** Of the canvas, in CSS pixels. */
  width: number;
  height: number;
}

export const toScreen = ({ centre, zoom, width, height }: View, point: Point): Point => [
  (point[0] - centre[0]) * zoom + width / 2,
  (point[1] - centre[1]) * zoom + height / 2,
];

export const toPlan = ({ centre, zoom, width, height }: View, pixel: Point): Point => [
  (pixel[0] - width / 2) / zoom + centre[0],
  (pixel[1] - height / 2) / zoom + centre[1],
];

export const visibleBox = (view: View): Box => boxOf([toPlan(view, [0, 0]), toPlan(view, [view.width, view.height])]);
