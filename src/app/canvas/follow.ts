import { useApp } from "../store.ts";
import { fitPlan, zoomTo } from "./camera.ts";
import { useView } from "./view.ts";

/** Keeps the view in step with the element's size, the open plan, and requests to show a place. Returns what stops it. */
export function follow(element: HTMLElement): () => void {
  /** Until the person moves the view, it goes on fitting the plan as the panels round it come and go. */
  let fit = useView.getState();
  const refit = (): void => {
    fitPlan();
    fit = useView.getState();
  };
  const observer = new ResizeObserver(([{ contentRect }]) => {
    const [width, height] = [Math.round(contentRect.width), Math.round(contentRect.height)];
    if (width === 0 || height === 0) return;
    const untouched = useView.getState() === fit;
    useView.setState({ width, height });
    if (untouched) refit();
  });
  observer.observe(element);

  const stopApp = useApp.subscribe(({ opened, focus }, before) => {
    if (opened !== before.opened) refit();
    if (focus && focus !== before.focus) zoomTo(focus);
  });
  // Lets a script find a point of the plan on screen.
  const stopView = useView.subscribe((view) => element.setAttribute("data-view", JSON.stringify(view)));
  return () => {
    observer.disconnect();
    stopApp();
    stopView();
  };
}
