import type { ReactElement } from "react";
import { scaleBarWithin } from "../../../drawing/scale-bar.ts";
import { useApp } from "../../store.ts";
import { useView } from "../view.ts";

/** In pixels. */
const LONGEST = 120;

export function ScaleBar(): ReactElement {
  const zoom = useView((view) => view.zoom);
  const units = useApp(({ plan }) => plan.units ?? "metric");
  const { text, millimetres } = scaleBarWithin(LONGEST / zoom, units);
  return (
    <div className="canvas-scale" role="img" aria-label={`Scale bar: ${text}`}>
      <span style={{ width: millimetres * zoom }} />
      {text}
    </div>
  );
}
