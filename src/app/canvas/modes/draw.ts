import { boxOf, cornersOfBox } from "../../../geometry/box.ts";
import { distance, type Point } from "../../../geometry/point.ts";
import { type Segment, segmentsOf, withoutRepeats } from "../../../geometry/polygon.ts";
import { ROOM } from "../../../plan/plan.ts";
import { showDraft } from "../draft.ts";
import { tapeOf } from "../gestures/corners.ts";
import { type Pointer, reachOf } from "../gestures/gesture.ts";
import { snapPoint } from "../gestures/snap-point.ts";
import type { Drawable } from "../tool.ts";
import { currentScene, type Drag, type Mode } from "./mode.ts";
import { addCorner, beginSketch, fewestCorners, finishSketch, showSketch, useSketch } from "./sketch.ts";

function nextCorner(pointer: Pointer, corners = useSketch.getState().corners): { at: Point; guides: Segment[] } {
  const ends = [...(corners.length >= 3 ? [corners[0]] : []), ...corners.slice(-1)];
  const end = ends.find((corner) => distance(corner, pointer.at) <= 1.5 * reachOf(pointer));
  if (end) return { at: end, guides: [] };
  const except = useSketch.getState().what === "outline" ? ROOM : undefined;
  return snapPoint(currentScene(), pointer, { anchors: corners.slice(-1), peers: corners, except });
}

/** One drag draws a straight wall, or a rectangle of anything else. */
function inOneDrag(what: Drawable, start: Pointer): Drag {
  const from = nextCorner(start).at;
  const pointsTo = (pointer: Pointer): Point[] =>
    withoutRepeats(
      what === "wall" ? [from, nextCorner(pointer, [from]).at] : cornersOfBox(boxOf([from, nextCorner(pointer).at])),
    );
  return {
    move(pointer): void {
      const points = pointsTo(pointer);
      showDraft({ sketch: [...points, points[0]], tapes: segmentsOf(points).slice(0, 2).map(tapeOf) });
    },
    drop(pointer): void {
      // A hand that slipped a little meant a click.
      if (distance(start.at, pointer.at) < 3 * reachOf(pointer)) addCorner(from);
      else finishSketch(pointsTo(pointer));
    },
  };
}

export function drawMode(what: Drawable): Mode {
  beginSketch(what);
  const move = (pointer: Pointer): void => {
    const { at, guides } = nextCorner(pointer);
    showSketch({ cursor: at }, guides);
  };
  /** A click on the last corner finishes, and so a double click does. */
  const drop = (pointer: Pointer): void => {
    const { corners } = useSketch.getState();
    const { at } = nextCorner(pointer);
    if (at === corners.at(-1) && corners.length >= fewestCorners(what)) finishSketch();
    else addCorner(at);
  };
  return {
    hover(pointer): string {
      move(pointer);
      return "crosshair";
    },
    click: drop,
    recover: () => showSketch({ cursor: useSketch.getState().corners.at(-1) ?? useSketch.getState().cursor }),
    drag: (start) => (useSketch.getState().corners.length === 0 ? inOneDrag(what, start) : { move, drop }),
  };
}
