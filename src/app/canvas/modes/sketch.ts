import { create } from "zustand";
import { boxOf } from "../../../geometry/box.ts";
import { formatLength } from "../../../geometry/length.ts";
import { degreesOf, direction, distance, heading, type Point, step, tenthPoint } from "../../../geometry/point.ts";
import { type Segment, segmentsOf, withoutRepeats } from "../../../geometry/polygon.ts";
import { announce, warn } from "../../store.ts";
import { fitPlan, keepInView } from "../camera.ts";
import { commitDraft, showDraft } from "../draft.ts";
import { tapeOf } from "../gestures/corners.ts";
import { DRAWABLES, drawn } from "../gestures/drawables.ts";
import { gridSpacing, onGrid } from "../grid.ts";
import { type Drawable, setTool } from "../tool.ts";
import { useView } from "../view.ts";
import { currentScene } from "./mode.ts";

/** The drawing under way, which the pointer and the keyboard share. */
interface Sketch {
  what: Drawable;
  corners: Point[];
  /** Where the next corner would go. */
  cursor: Point;
}

export const useSketch = create<Sketch>(() => ({ what: "wall", corners: [], cursor: [0, 0] }));

export const fewestCorners = (what: Drawable): number => (what === "wall" ? 2 : 3);

export function showSketch(change: Partial<Sketch>, guides?: Segment[]): void {
  useSketch.setState(change);
  const { corners, cursor } = useSketch.getState();
  const sketch = withoutRepeats([...corners, cursor]);
  const last = corners.at(-1);
  const angle = last && sketch.length > corners.length ? Math.round(degreesOf(direction(last, cursor))) % 360 : 0;
  const caption = angle % 90 === 0 ? undefined : { at: cursor, text: `${angle}°` };
  showDraft({ sketch, guides, caption, tapes: segmentsOf(sketch).map(tapeOf) });
}

/** A new outline starts where the old one does, so that the furniture stays inside it. */
export function beginSketch(what: Drawable): void {
  const { plan, units } = currentScene();
  const { centre, zoom } = useView.getState();
  if (what === "outline" && plan.room.locked) warn("The room is locked. Unlock it before you draw it again.");
  const cursor = what === "outline" ? plan.room.outline[0] : onGrid(centre, gridSpacing(zoom, units));
  showSketch({ what, corners: [], cursor });
}

/** Commits some corners. If they are refused, the sketch stays to be put right. */
export function finishSketch(points = useSketch.getState().corners): void {
  const { what } = useSketch.getState();
  if (points.length < fewestCorners(what)) {
    warn(`A ${DRAWABLES[what]} needs at least ${fewestCorners(what)} corners.`);
  } else if (commitDraft(drawn(currentScene().plan, what, points))) {
    setTool({ type: "select" });
    if (what === "outline") fitPlan();
  } else {
    showSketch({});
  }
}

/** Coming back to the first corner finishes the drawing. */
export function addCorner(at: Point): void {
  const { what, corners } = useSketch.getState();
  if (corners.length >= 3 && distance(at, corners[0]) < 1) {
    finishSketch(what === "wall" ? [...corners, corners[0]] : corners);
  } else {
    showSketch({ corners: withoutRepeats([...corners, at]), cursor: at });
  }
}

export function removeCorner(): void {
  const { corners, cursor } = useSketch.getState();
  showSketch({ corners: corners.slice(0, -1), cursor: corners.at(-2) ?? cursor });
  if (corners.length > 0) announce("Corner removed.");
}

/** Draws a side of an exact length: `degrees` clockwise from east, or else towards the cursor. */
export function addSide(length: number, degrees?: number): void {
  const { corners, cursor } = useSketch.getState();
  const from = corners.at(-1) ?? cursor;
  const to = tenthPoint(step(from, degrees === undefined ? direction(from, cursor) : heading(degrees), length));
  if (corners.length === 0) addCorner(from);
  keepInView(boxOf([to]));
  announce(`Side of ${formatLength(length, currentScene().units)} drawn.`);
  addCorner(to);
}

/** Moves the cursor by one square of the grid, without drawing. */
export function moveCursor(degrees: number): void {
  const { units } = currentScene();
  const by = gridSpacing(useView.getState().zoom, units);
  const cursor = tenthPoint(step(useSketch.getState().cursor, heading(degrees), by));
  keepInView(boxOf([cursor]));
  showSketch({ cursor });
  announce(`${formatLength(cursor[0], units)} across, ${formatLength(cursor[1], units)} down.`);
}
