import { sceneOf } from "../../drawing/scene.ts";
import { visibleBox } from "../../drawing/view.ts";
import { type Box, boxAround } from "../../geometry/box.ts";
import { useApp } from "../store.ts";
import { fitted, holds, useView, zoomed } from "./view.ts";

/** In pixels: room for the captions of doors, and for the tool bars. */
const marginOf = (): number => {
  const { width, height } = useView.getState();
  return Math.min(84, Math.min(width, height) / 9);
};

const ZOOM_STEP = 1.4;

export const zoomIn = (): void => useView.setState((view) => zoomed(view, ZOOM_STEP));
export const zoomOut = (): void => useView.setState((view) => zoomed(view, 1 / ZOOM_STEP));

export function fitPlan(): void {
  useView.setState((view) => fitted(view, sceneOf(useApp.getState().plan).box, marginOf()));
}

/** No closer than this, in pixels to the millimetre, so that a small thing is seen among its neighbours. */
const CLOSEST = 0.1;

export function zoomTo(box: Box): void {
  const view = fitted(useView.getState(), box, marginOf());
  useView.setState({ ...view, zoom: Math.min(CLOSEST, view.zoom) });
}

/** Zooms out, if it must, until a box is in view as well. */
export function keepInView(box: Box): void {
  const view = useView.getState();
  const inner = visibleBox({ ...view, width: view.width - 2 * marginOf(), height: view.height - 2 * marginOf() });
  if (!holds(inner, box)) useView.setState(fitted(view, boxAround([inner, box]), marginOf()));
}
