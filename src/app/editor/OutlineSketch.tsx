import type { ReactElement } from "react";
import { boxOf } from "../../geometry/box.ts";
import type { Point } from "../../geometry/point.ts";
import "./outline-sketch.css";

interface OutlineSketchProps {
  corners: Point[];
  closed: boolean;
  /** The corner to mark, with the side that leaves it. */
  marked?: number;
}

/** A small drawing that shows which corner or wall a field is about. */
export function OutlineSketch({ corners, closed, marked }: OutlineSketchProps): ReactElement {
  const { minX, minY, maxX, maxY } = boxOf(corners);
  const margin = Math.max(maxX - minX, maxY - minY) * 0.08;
  const viewBox = [minX - margin, minY - margin, maxX - minX + 2 * margin, maxY - minY + 2 * margin].join(" ");
  const side = marked === undefined ? [] : (closed ? [...corners, corners[0]] : corners).slice(marked, marked + 2);
  return (
    <svg className="outline-sketch" viewBox={viewBox} aria-hidden>
      <path data-closed={closed} d={`M${corners.join("L")}${closed ? "Z" : ""}`} />
      {side.length > 0 && <path className="marked-side" d={`M${side.join("L")}`} />}
      {side.length > 0 && <path className="marked-corner" d={`M${side[0]}h0`} />}
    </svg>
  );
}
