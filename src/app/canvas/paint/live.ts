import type { Finding } from "../../../audit/report.ts";
import { outlineFigure, paintFigures } from "../../../drawing/figures.ts";
import { paintFindings } from "../../../drawing/findings.ts";
import { OUTER_WALL } from "../../../drawing/looks/look.ts";
import { DASHED } from "../../../drawing/pen.ts";
import { figuresWith, type Scene, sceneOf } from "../../../drawing/scene.ts";
import { arrowHead, dimension } from "../../../drawing/symbols.ts";
import { tag } from "../../../drawing/text.ts";
import { cornersOfBox } from "../../../geometry/box.ts";
import { formatLength } from "../../../geometry/length.ts";
import { add, direction, distance, heading, leftOf, type Point, step } from "../../../geometry/point.ts";
import { clockwise, edgesOf, type Segment } from "../../../geometry/polygon.ts";
import type { Plan } from "../../../plan/plan.ts";
import type { Preview } from "../draft.ts";
import type { Draft, Tape } from "../gestures/gesture.ts";
import type { Handle } from "../gestures/handle.ts";
import { type Chosen, handlesOf } from "../gestures/handles.ts";
import type { Painter } from "../lenses.ts";
import type { Pen } from "./pen.ts";

/** All that the live layer shows. It is painted on every frame in which anything moves. */
export interface Live extends Chosen {
  scene: Scene;
  draft: Draft;
  preview: Preview;
  showsHandles: boolean;
  touch?: boolean;
  /** What the gesture under way causes: as found where the hand is now, and where it was. */
  caused?: { plan: Plan; current: Finding[]; outdated: Finding[] };
  lens?: Painter;
}

function paintHandle(pen: Pen, { type, at, stem }: Handle, touch?: boolean): void {
  const { accent, surface } = pen.colours;
  const radius = touch ? 9 : 4.5;
  const from = (x: number, y: number): Point => add(at, [x / pen.zoom, y / pen.zoom]);
  const style = { fill: surface, stroke: accent, width: 1.5 };
  if (stem) pen.line([stem, at], { stroke: accent });
  if (type === "turn") {
    const curl = radius * 0.45 + 2;
    pen.dot(at, radius + 4, { fill: accent });
    pen.arc(at, curl / pen.zoom, { stroke: surface, width: 1.25 }, 30, 315);
    pen.line(arrowHead(step(at, heading(325), curl / pen.zoom), heading(45), 3.5 / pen.zoom), { stroke: surface });
  } else if (type === "split") {
    const arm = radius * 0.6;
    pen.dot(at, radius + 1, { ...style, width: 1 });
    pen.lines(
      [
        [from(-arm, 0), from(arm, 0)],
        [from(0, -arm), from(0, arm)],
      ],
      { stroke: accent },
    );
  } else {
    const half = radius - 0.5;
    pen.polygon([from(-half, -half), from(half, -half), from(half, half), from(-half, half)], style);
  }
}

function paintTapes(pen: Pen, tapes: Tape[], { units }: Scene): void {
  for (const { span, length, note } of tapes) {
    const figure = formatLength(Math.abs(length), units);
    if (length < 0) dimension(pen, span, `Overlaps by ${figure}`, pen.colours.fail);
    else if (note) dimension(pen, span, `${figure} · ${note}`, pen.colours.accent);
    else dimension(pen, span, figure, pen.colours["ink-soft"]);
  }
}

function paintChosen(pen: Pen, { scene, selection, roomChosen, draft, preview }: Live): void {
  const { accent } = pen.colours;
  const previewed = new Map(preview.figures.map((figure) => [figure.item.id, figure]));
  const ids = draft.selects ?? selection;
  const figures = ids.flatMap((id) => previewed.get(id) ?? figuresWith(scene, [id]));
  // Hairlines are many times quicker to paint than wider lines.
  const style = figures.length > 100 ? { stroke: accent } : { stroke: accent, width: 1.5, fill: accent, opacity: 0.08 };
  for (const figure of figures) outlineFigure(pen, figure, style);
  if (!roomChosen) return;
  const { outline } = (preview.rebuilt ?? scene.plan).room;
  pen.polygon(outline, { stroke: accent, width: 2.5 });
  if (draft.label) return;
  for (const side of edgesOf(clockwise(outline))) {
    const outside = side.map((end) => step(end, leftOf(direction(...side)), OUTER_WALL + 24 / pen.zoom)) as Segment;
    const length = distance(...side);
    if (length * pen.zoom > 60) dimension(pen, outside, formatLength(length, scene.units), accent);
  }
}

function paintDraft(pen: Pen, { guides = [], marquee, sketch = [], tapes = [], caption }: Draft, scene: Scene): void {
  const { accent, surface, ink } = pen.colours;
  pen.lines(guides, { stroke: accent, dash: [3, 3] });
  if (marquee) pen.polygon(cornersOfBox(marquee), { stroke: accent, fill: accent, opacity: 0.08 });
  pen.line(sketch, { stroke: accent, width: 4, round: true });
  if (caption) tag(pen, caption.text, add(pen.pixel(caption.at), [0, -36]), ink);
  paintTapes(pen, tapes, scene);
  for (const corner of sketch) pen.dot(corner, 4.5, { fill: surface, stroke: accent, width: 2 });
}

export function paintLive(pen: Pen, live: Live): void {
  const { scene, draft, preview, touch, caused } = live;
  if (!preview.rebuilt) pen.faded(0.9, () => paintFigures(pen, preview.figures, scene));
  paintChosen(pen, live);
  if (caused) {
    paintFindings(pen, sceneOf(caused.plan), caused.current, true);
    pen.faded(0.45, () => paintFindings(pen, sceneOf(caused.plan), caused.outdated, true));
  }
  live.lens?.(pen);
  if (live.showsHandles) {
    for (const handle of handlesOf(scene, live, { zoom: pen.zoom, touch })) paintHandle(pen, handle, touch);
  }
  if (draft.refusal) pen.line(draft.sketch ?? [], { stroke: pen.colours.fail, width: 2, dash: DASHED });
  if (!preview.refusal) paintDraft(pen, draft, scene);
}
