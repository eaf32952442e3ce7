import type { Shape as KonvaShape } from "konva/lib/Shape";
import { lazy, type ReactElement, type Ref, Suspense, useEffect, useRef } from "react";
import { Layer, Shape, Stage } from "react-konva/lib/ReactKonvaCore";
import { useApp } from "../store.ts";
import "./canvas.css";
import { Hint } from "./controls/Hint.tsx";
import { ScaleBar } from "./controls/ScaleBar.tsx";
import { ToolBar } from "./controls/ToolBar.tsx";
import { ViewBar } from "./controls/ViewBar.tsx";
import { follow } from "./follow.ts";
import { listen } from "./input/listen.ts";
import { keepPainted, OVERSCAN } from "./layers.ts";
import { useView } from "./view.ts";

const UnderlayOnPlan = lazy(() => import("../drawings/picture/UnderlayOnPlan.tsx"));
const GuestsOnPlan = lazy(() => import("../guests/plan/GuestsOnPlan.tsx"));

/** One shape paints a whole layer, and nothing listens: a node for each chair would be far too slow. */
function Sheet({ margin, ref }: { margin: number; ref: Ref<KonvaShape> }): ReactElement {
  const width = useView((view) => view.width);
  const height = useView((view) => view.height);
  return (
    <Stage width={width + 2 * margin} height={height + 2 * margin} listening={false}>
      <Layer listening={false}>
        <Shape ref={ref} />
      </Layer>
    </Stage>
  );
}

/** The plan, and all that is done directly on it. It fills the nearest positioned box. */
export function PlanCanvas(): ReactElement {
  const hasGuests = useApp(({ plan, proposal }) => Boolean(plan.guests?.length || proposal?.plan.guests?.length));
  const underlay = useApp(({ plan }) => plan.underlay);
  const surface = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const still = useRef<KonvaShape>(null);
  const live = useRef<KonvaShape>(null);

  useEffect(() => {
    if (!surface.current || !sheet.current || !still.current || !live.current) return;
    const stops = [
      follow(surface.current),
      listen(surface.current),
      keepPainted(still.current, live.current, sheet.current),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);

  return (
    <div className="canvas">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes focus, so that keys reach it. */}
      <div ref={surface} className="canvas-surface" role="application" aria-label="Floor plan" tabIndex={0}>
        <div ref={sheet} className="canvas-still">
          <Sheet ref={still} margin={OVERSCAN} />
        </div>
        <Sheet ref={live} margin={0} />
      </div>
      <div className="canvas-top">
        <ToolBar />
        <Hint />
      </div>
      <Suspense>{hasGuests && <GuestsOnPlan surface={surface} />}</Suspense>
      <Suspense>{underlay && !underlay.hidden && <UnderlayOnPlan underlay={underlay} />}</Suspense>
      <ScaleBar />
      <ViewBar />
    </div>
  );
}
