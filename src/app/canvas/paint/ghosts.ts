import { outlineFigure } from "../../../drawing/figures.ts";
import { DASHED } from "../../../drawing/pen.ts";
import { centreOf, type Figure, figureOf, sceneOf } from "../../../drawing/scene.ts";
import { arrow } from "../../../drawing/symbols.ts";
import { hasRoomFor, tag, write } from "../../../drawing/text.ts";
import { boxesMeet, cornersOfBox } from "../../../geometry/box.ts";
import { crossing, direction, distance, type Point, step } from "../../../geometry/point.ts";
import { edgesOf } from "../../../geometry/polygon.ts";
import { boundsOf } from "../../../plan/item.ts";
import { changesTo, type Patch, same } from "../../../plan/patch.ts";
import type { Plan } from "../../../plan/plan.ts";
import type { Pen } from "./pen.ts";

/** In pixels. A shorter move gets an arrow of this length at the ghost's leading edge, where it can be seen. */
const SHORTEST_ARROW = 20;

/** How far a figure reaches from a point inside it, along a unit vector. */
function reachAlong({ shapes, box }: Figure, from: Point, way: Point): number {
  const far = box.maxX - box.minX + box.maxY - box.minY;
  const exits = shapes.flatMap(({ core, radius }) =>
    edgesOf(core).map((edge) => radius + far * (crossing(from, step(from, way, far), ...edge) ?? 0)),
  );
  return Math.max(...exits);
}

function paintMove(pen: Pen, from: Point, ghost: Figure, colour: string): void {
  const to = centreOf(ghost);
  if (distance(from, to) < 1) return;
  const way = direction(from, to);
  const style = { stroke: colour, width: 2 };
  if (distance(from, to) * pen.zoom >= 1.25 * SHORTEST_ARROW) {
    pen.dot(from, 3, { fill: colour });
    arrow(pen, [from, to], style);
    return;
  }
  const edge = step(to, way, reachAlong(ghost, to, way));
  const length = Math.min(SHORTEST_ARROW / pen.zoom, 1200);
  arrow(pen, [step(edge, way, -length / 3), step(edge, way, (2 * length) / 3)], style);
}

function nameGhost(pen: Pen, name: string, ghost: Figure, colour: string): void {
  const fits = (ghost.box.maxY - ghost.box.minY) * pen.zoom >= 20;
  if (fits && boxesMeet(ghost.box, pen.visible)) write(pen, [name], pen.pixel(centreOf(ghost)), { size: 12, colour });
}

/** What a patch would do: dashed where things would be, crossed where they would go. Grey once stale. */
export function paintGhosts(
  pen: Pen,
  { patch, plan, stale }: { patch: Patch; plan: Plan; stale: boolean },
  fresh = pen.colours.proposed,
): void {
  const proposed = sceneOf(plan);
  const colour = stale ? pen.colours["ink-soft"] : fresh;
  const style = {
    fill: colour,
    opacity: stale ? 0.04 : 0.13,
    stroke: colour,
    width: 1.75,
    dash: stale ? [2, 4] : DASHED,
  };
  const room = patch.find((change) => change.of === "plan" && change.id === "room");
  if (room?.after && !same(room.before?.outline, room.after.outline)) {
    pen.polygon(room.after.outline, { ...style, fill: undefined });
  }
  for (const { id, before, after } of changesTo(patch, "items")) {
    const old = before && figureOf(before, proposed.limits["chair-depth"]);
    const ghost = after ? proposed.figures.get(id) : old;
    if (!ghost) continue;
    outlineFigure(pen, ghost, style);
    if (!old && after?.type === "table" && after.number) nameGhost(pen, String(after.number), ghost, colour);
    if (old && after) paintMove(pen, centreOf(old), ghost, colour);
    if (after) continue;
    const [a, b, c, d] = cornersOfBox(ghost.box);
    pen.line([a, c], { stroke: colour, width: 2 });
    pen.line([b, d], { stroke: colour, width: 2 });
  }
}

/** Says so in words, under the first ghost in view that has room. */
export function tagAsStale(pen: Pen, patch: Patch): void {
  const text = "Out of date";
  const pixel = changesTo(patch, "items")
    .flatMap(({ before, after = before }) => (after ? boundsOf(after, 0) : []))
    .filter((box) => boxesMeet(box, pen.visible))
    .map((box) => step(pen.pixel([(box.minX + box.maxX) / 2, box.maxY]), [0, 1], 14))
    .find((each) => hasRoomFor(pen, text, each));
  if (pixel) tag(pen, text, pixel, pen.colours.review);
}
