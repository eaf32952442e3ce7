import type { View } from "../../../drawing/view.ts";
import type { Point } from "../../../geometry/point.ts";
import { panned, zoomed } from "../view.ts";

type Wheel = Pick<WheelEvent, "deltaX" | "deltaY" | "deltaMode" | "ctrlKey" | "metaKey" | "shiftKey" | "timeStamp">;

/** Wheel events less than this many milliseconds apart come from one movement of one device. */
const BURST = 250;
const PIXELS_A_LINE = 33;

/**
 * A mouse's wheel zooms, two fingers on a trackpad pan, and a pinch (which comes with Ctrl) zooms. Browsers do not
 * name the device, but only a wheel starts with a large step straight up or down.
 */
export function wheelReader(): (view: View, wheel: Wheel, pixel: Point) => View {
  let last = -Infinity;
  let notched = false;
  return (view, wheel, pixel) => {
    const unit = wheel.deltaMode === 0 ? 1 : PIXELS_A_LINE;
    const [across, down] = [wheel.deltaX * unit, wheel.deltaY * unit];
    if (wheel.timeStamp - last > BURST) notched = unit > 1 || (across === 0 && Math.abs(down) >= 50);
    last = wheel.timeStamp;
    if (wheel.shiftKey) return panned(view, [-(across || down), 0]);
    if (!notched && !wheel.ctrlKey && !wheel.metaKey) return panned(view, [-across, -down]);
    return zoomed(view, Math.exp(-Math.max(-0.25, Math.min(0.25, down * (notched ? 0.002 : 0.01)))), pixel);
  };
}
