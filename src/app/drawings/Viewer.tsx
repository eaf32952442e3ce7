import { Maximize, Minus, Plus } from "lucide-react";
import { type KeyboardEvent, type ReactElement, useEffect, useEffectEvent, useRef, useState } from "react";
import { createStore, useStore } from "zustand";
import type { View } from "../../drawing/view.ts";
import type { Box } from "../../geometry/box.ts";
import { heading, scale } from "../../geometry/point.ts";
import type { Pointer } from "../canvas/gestures/gesture.ts";
import { ARROWS } from "../canvas/input/arrows.ts";
import { Pointers } from "../canvas/input/pointers.ts";
import { listenToSurface } from "../canvas/input/surface.ts";
import type { Painter } from "../canvas/lenses.ts";
import { readPalette } from "../canvas/paint/palette.ts";
import { Pen } from "../canvas/paint/pen.ts";
import { fitted, panned, zoomed } from "../canvas/view.ts";
import { IconButton } from "../ui/Button.tsx";

export interface ViewerProps {
  /** What to fit in view, at first and whenever it changes. */
  box: Box;
  paint: Painter;
  onPick?(pointer: Pointer): void;
}

const MARGIN = 40;
const ZOOM_STEP = 1.6;
/** In pixels: an arrow key's step, and its step with Shift. */
const KEY_PAN = { coarse: 20, fine: 1 };

/** A drawing to pan, zoom and pick points on. The keyboard moves it under a sight, and Enter picks what is there. */
export function Viewer({ box: { minX, minY, maxX, maxY }, paint, onPick }: ViewerProps): ReactElement {
  const [store] = useState(() => createStore<View>(() => ({ centre: [0, 0], zoom: 1, width: 0, height: 0 })));
  const view = useStore(store);
  const surface = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const click = useEffectEvent((pointer: Pointer) => onPick?.(pointer));
  const hover = useEffectEvent(() => (onPick ? "crosshair" : "grab"));
  const showAll = (): void => store.setState((now) => fitted(now, { minX, minY, maxX, maxY }, MARGIN));
  const zoomBy = (factor: number): void => store.setState((now) => zoomed(now, factor));

  useEffect(() => {
    if (!surface.current) return;
    const listening = new AbortController();
    listenToSurface(surface.current, new Pointers({ hover, click, drag: () => undefined }, store), listening.signal);
    const observer = new ResizeObserver(([{ contentRect }]) =>
      store.setState({ width: contentRect.width, height: contentRect.height }),
    );
    observer.observe(surface.current);
    return () => {
      listening.abort();
      observer.disconnect();
    };
  }, [store]);

  const isLaidOut = view.width > 0;
  useEffect(() => {
    if (isLaidOut) store.setState((now) => fitted(now, { minX, minY, maxX, maxY }, MARGIN));
  }, [store, isLaidOut, minX, minY, maxX, maxY]);

  useEffect(() => {
    const frame = requestAnimationFrame(() => {
      const context = canvas.current?.getContext("2d");
      if (!context) return;
      context.canvas.width = view.width * devicePixelRatio;
      context.canvas.height = view.height * devicePixelRatio;
      context.scale(devicePixelRatio, devicePixelRatio);
      paint(new Pen(context, view, readPalette()));
    });
    return () => cancelAnimationFrame(frame);
  }, [view, paint]);

  function onKeyDown(event: KeyboardEvent): void {
    const way = ARROWS.find(({ key }) => key === event.key);
    const pixels = event.shiftKey ? KEY_PAN.fine : KEY_PAN.coarse;
    if (event.ctrlKey || event.metaKey) return;
    if (way) store.setState((now) => panned(now, scale(heading(way.degrees), -pixels)));
    else if (event.key === "Enter") onPick?.({ at: view.centre, zoom: view.zoom, touch: true, free: event.altKey });
    else if (event.key === "+" || event.key === "=") zoomBy(ZOOM_STEP);
    else if (event.key === "-") zoomBy(1 / ZOOM_STEP);
    else if (event.key === "f") showAll();
    else return;
    event.preventDefault();
  }

  return (
    <div className="viewer">
      <div
        ref={surface}
        className="viewer-surface"
        role="application"
        aria-label={`Drawing. Arrow keys move it${onPick ? ", and Enter picks the point in the middle" : ""}.`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes focus, so that keys reach it.
        tabIndex={0}
        data-picks={Boolean(onPick)}
        data-view={JSON.stringify(view)}
        onKeyDown={onKeyDown}
      >
        <canvas ref={canvas} />
      </div>
      <div className="viewer-bar" role="toolbar" aria-label="View of the drawing">
        <IconButton icon={Minus} label="Zoom out" onClick={() => zoomBy(1 / ZOOM_STEP)} />
        <IconButton icon={Plus} label="Zoom in" onClick={() => zoomBy(ZOOM_STEP)} />
        <IconButton icon={Maximize} label="Fit the whole drawing" onClick={showAll} />
      </div>
    </div>
  );
}
