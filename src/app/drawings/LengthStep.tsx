import { TriangleAlert } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { factorOf } from "../../commands/rescale.ts";
import { dimension } from "../../drawing/symbols.ts";
import type { Box } from "../../geometry/box.ts";
import { formatLength, type Units } from "../../geometry/length.ts";
import { distance, type Point } from "../../geometry/point.ts";
import { edgesOf } from "../../geometry/polygon.ts";
import { MAX } from "../../plan/fields.ts";
import type { Confirmation } from "../../plan/scale.ts";
import { type Pointer, reachOf } from "../canvas/gestures/gesture.ts";
import type { Painter } from "../canvas/lenses.ts";
import { LengthField } from "../ui/fields/LengthField.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Step, type StepProps } from "./Step.tsx";

interface LengthStepProps extends StepProps {
  /** Round what is shown. */
  box: Box;
  paint: Painter;
  units: Units;
  /** Of a room that has a size already. A picture has none. */
  outline?: Point[];
  /** What a point snaps to. */
  corners?: Point[];
  onConfirm(known: Confirmation): void;
  children?: ReactNode;
}

/** In millimetres: a slip in picking a shorter length would grow with the whole room. */
const SHORTEST = 500;
/** A room that is out by more than this share was probably measured between other points. */
const SURPRISING = 0.02;

/** In millimetres. A shorter side is a jog in a wall, and no corner that a tape could be hooked into. */
const JOG = 100;

/** The longest side from corner to corner, to begin with. */
function longestSide(outline: Point[]): Point[] {
  const sides = edgesOf(outline);
  const lengthAt = (index: number): number => distance(...sides[(index + sides.length) % sides.length]);
  const merit = (index: number): number =>
    lengthAt(index) * (Math.min(lengthAt(index - 1), lengthAt(index + 1)) < JOG ? 0.25 : 1);
  return sides[[...sides.keys()].sort((a, b) => merit(b) - merit(a))[0]];
}

function snapped(pointer: Pointer, corners: Point[]): Point {
  const away = (corner: Point): number => distance(corner, pointer.at);
  const near = pointer.free ? [] : corners.filter((corner) => away(corner) <= 2 * reachOf(pointer));
  return near.sort((a, b) => away(a) - away(b))[0] ?? pointer.at;
}

/** Two points and the real distance between them. The field starts empty: the drawing's own figure is no answer. */
export function LengthStep(props: LengthStepProps): ReactElement {
  const { box, paint, units, outline, corners = [], onConfirm, children, ...step } = props;
  const [points, setPoints] = useState(outline ? longestSide(outline) : []);
  const [length, setLength] = useState<number>();
  const [from, to] = points;
  const known = to && length ? { from, to, length } : undefined;
  const factor = known ? factorOf(known) : 1;
  const sides = [box.maxX - box.minX, box.maxY - box.minY].map((side) => side * factor);
  const size = sides.map((side) => formatLength(Math.round(side), units)).join(" by ");
  const isTooLarge = known && Math.max(...sides) > MAX.side;

  function onPick(pointer: Pointer): void {
    const at = snapped(pointer, corners);
    if (points.length !== 1) setPoints([at]);
    else if (distance(at, from) > reachOf(pointer)) setPoints([from, at]);
  }

  const paintAll: Painter = (pen) => {
    paint(pen);
    const { accent } = pen.colours;
    if (to) pen.line(points, { stroke: accent, width: 3 });
    if (to) dimension(pen, [from, to], length ? formatLength(length, units) : "How long?", accent);
    for (const point of points) pen.dot(point, 7, { stroke: accent, width: 2 });
    for (const point of points) pen.dot(point, 1.5, { fill: accent });
  };

  const drawn = to && outline ? `The drawing makes this ${formatLength(distance(from, to), units)}. ` : "";
  const picked = [
    "Pick one end of a length that you know.",
    "Now pick its other end.",
    `${drawn}Type how long it really is. To use another length, pick its two ends.`,
  ][points.length];
  return (
    <Step
      {...step}
      viewer={{ box, paint: paintAll, onPick }}
      onSubmit={known && !isTooLarge ? () => onConfirm(known) : undefined}
    >
      <p>
        Every check depends on the scale. Use the longest length that you have measured, or that is written on the
        drawing, and zoom in to pick its ends.
      </p>
      <p role="status" className="drawing-prompt">
        {picked}
      </p>
      <LengthField
        large
        eager
        label="Real length"
        placeholder={units === "metric" ? "In metres" : "In feet and inches"}
        units={units}
        min={SHORTEST}
        value={length}
        onCommit={setLength}
        onClear={() => setLength(undefined)}
      />
      <div role="status">
        {known && (isTooLarge || (outline && Math.abs(factor - 1) > SURPRISING)) ? (
          <Notice tone={isTooLarge ? "fail" : "review"} icon={TriangleAlert} title={`That makes it all ${size}`}>
            <p>
              {isTooLarge ? "A plan is at most 1 km across." : `It will be resized to ${Math.round(factor * 100)}%.`}{" "}
              Check the two points and the length.
            </p>
          </Notice>
        ) : (
          known && <p className="soft">That makes it all {size}.</p>
        )}
      </div>
      {children}
    </Step>
  );
}
