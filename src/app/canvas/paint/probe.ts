import type { Probe } from "../../../audit/overlays/probe.ts";
import { shortfall } from "../../../drawing/findings.ts";
import { badge, dimension } from "../../../drawing/symbols.ts";
import { write } from "../../../drawing/text.ts";
import { boxOf } from "../../../geometry/box.ts";
import { formatLength, type Units } from "../../../geometry/length.ts";
import { type Point, pointAlong } from "../../../geometry/point.ts";
import type { Pen } from "./pen.ts";

/** In pixels. */
const END_RADIUS = 10;

/** The two ends of a trip, lettered. */
export function paintEnds(pen: Pen, ends: (Point | undefined)[]): void {
  for (const [i, at] of ends.entries()) {
    if (!at) continue;
    pen.dot(at, END_RADIUS, { fill: pen.colours.accent, stroke: pen.colours.floor, width: 1.5 });
    write(pen, ["AB"[i]], pen.pixel(at), { size: 12, colour: pen.colours.surface });
  }
}

/** The route as a ribbon of its true width, and its narrowest place, whose figure keeps clear of the ends. */
export function paintProbe(pen: Pen, { route, required, narrowest }: Probe, units: Units): void {
  const { accent, fail } = pen.colours;
  pen.faded(0.18, () => pen.line(route.points, { stroke: accent, width: required * pen.zoom, round: true }));
  pen.line(route.points, { stroke: accent, width: 1.5, round: true });
  for (const end of [...route.points.slice(0, 1), ...route.points.slice(-1)])
    pen.taken.push(boxOf([pen.pixel(end)], END_RADIUS));
  if (narrowest.span) {
    const words = route.ok
      ? `Narrowest: ${formatLength(narrowest.width, units)}`
      : shortfall(narrowest.width, required, units);
    dimension(pen, narrowest.span, words, route.ok ? accent : fail);
  } else if (!route.ok) {
    pen.dot(narrowest.at, 16, { stroke: fail, width: 3 });
  }
}

/** The traveller, `travelled` millimetres along the route, in the disc of floor that it needs. */
export function paintTraveller(pen: Pen, { route, required }: Probe, travelled: number, isWheelchair: boolean): void {
  const { accent } = pen.colours;
  const at = pointAlong(route.points, travelled);
  pen.arc(at, required / 2, { fill: accent, opacity: 0.25, stroke: accent, width: 2 });
  if (isWheelchair) badge(pen, "wheelchair", at, Math.max(20, 0.7 * required * pen.zoom), accent);
  else pen.dot(at, 5, { fill: accent });
}
