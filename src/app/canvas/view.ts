import { create } from "zustand";
import { toPlan, toScreen, type View } from "../../drawing/view.ts";
import { type Box, boxCentre } from "../../geometry/box.ts";
import { type Point, scale, subtract } from "../../geometry/point.ts";

/** From the largest plan on a phone to a pixel for each millimetre. */
const clampZoom = (zoom: number): number => Math.min(1, Math.max(1e-4, zoom));

export const useView = create<View>(() => ({ centre: [0, 0], zoom: 0.05, width: 0, height: 0 }));

export const holds = (outer: Box, inner: Box): boolean =>
  outer.minX <= inner.minX && outer.minY <= inner.minY && outer.maxX >= inner.maxX && outer.maxY >= inner.maxY;

/** The plan follows a hand that moves by `pixels`. */
export const panned = (view: View, pixels: Point): View => ({
  ...view,
  centre: subtract(view.centre, scale(pixels, 1 / view.zoom)),
});

/** Whatever is under `pixel` stays there. */
export function zoomed(view: View, factor: number, pixel: Point = [view.width / 2, view.height / 2]): View {
  const next = { ...view, zoom: clampZoom(view.zoom * factor) };
  return panned(next, subtract(pixel, toScreen(next, toPlan(view, pixel))));
}

/** Shows all of a box, as large as it goes with `margin` pixels round it. */
export function fitted(view: View, box: Box, margin: number): View {
  const across = (view.width - 2 * margin) / (box.maxX - box.minX || 1);
  const down = (view.height - 2 * margin) / (box.maxY - box.minY || 1);
  return { ...view, centre: boxCentre(box), zoom: clampZoom(Math.min(across, down)) };
}
