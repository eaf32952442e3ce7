import type { ReactElement } from "react";
import { FOOT, INCH, type Units } from "../../../geometry/length.ts";
import { useApp } from "../../store.ts";
import { useView } from "../view.ts";

const LONGEST = 120;
const UNITS: Record<Units, [name: string, millimetres: number][]> = {
  metric: [
    ["m", 1000],
    ["mm", 1],
  ],
  imperial: [
    ["ft", FOOT],
    ["in", INCH],
  ],
};

/** The longest round length that takes at most `LONGEST` pixels. */
function scaleOf(zoom: number, units: Units): { text: string; pixels: number } {
  const [large, small] = UNITS[units];
  const [name, unit] = large[1] * zoom <= LONGEST ? large : small;
  const most = LONGEST / zoom / unit;
  const power = 10 ** Math.floor(Math.log10(most));
  const count = power * ([5, 2].find((times) => times * power <= most) ?? 1);
  return { text: `${count} ${name}`, pixels: count * unit * zoom };
}

export function ScaleBar(): ReactElement {
  const zoom = useView((view) => view.zoom);
  const units = useApp(({ plan }) => plan.units ?? "metric");
  const { text, pixels } = scaleOf(zoom, units);
  return (
    <div className="canvas-scale" role="img" aria-label={`Scale bar: ${text}`}>
      <span style={{ width: pixels }} />
      {text}
    </div>
  );
}
