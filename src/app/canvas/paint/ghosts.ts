import { boxesMeet } from "../../../geometry/box.ts";
import { direction, distance, dot, type Point, step, subtract } from "../../../geometry/point.ts";
import { changesTo, type Patch, same } from "../../../plan/patch.ts";
import type { Plan } from "../../../plan/plan.ts";
import { cornersOfBox } from "../hit.ts";
import { centreOf, type Figure, figureOf, sceneOf } from "../scene.ts";
import { outlineFigure } from "./figures.ts";
import { DASHED, type Pen } from "./pen.ts";
import { arrow } from "./symbols.ts";
import { tag } from "./text.ts";

/** In pixels. A shorter move gets an arrow of this length at the ghost's leading edge, where it can be seen. */
const SHORTEST_ARROW = 20;

function paintMove(pen: Pen, from: Point, ghost: Figure, colour: string): void {
  const to = centreOf(ghost);
  if (distance(from, to) < 1) return;
  const way = direction(from, to);
  const style = { stroke: colour, width: 2 };
  if (distance(from, to) * pen.zoom >= 2 * SHORTEST_ARROW) {
    pen.dot(from, 3, { fill: colour });
    arrow(pen, [from, to], style);
    return;
  }
  const reaches = ghost.shapes.flatMap(({ core, radius }) =>
    core.map((point) => dot(subtract(point, to), way) + radius),
  );
  const edge = step(to, way, Math.max(...reaches));
  const length = Math.min(SHORTEST_ARROW / pen.zoom, 1200);
  arrow(pen, [step(edge, way, -length / 3), step(edge, way, (2 * length) / 3)], style);
}

/** What a patch would do: dashed where things would be, crossed where they would go. Grey and marked once stale. */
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
  let noted = false;
  for (const { id, before, after } of changesTo(patch, "items")) {
    const old = before && figureOf(before, proposed.limits["chair-depth"]);
    const ghost = after ? proposed.figures.get(id) : old;
    if (!ghost) continue;
    outlineFigure(pen, ghost, style);
    if (old && after) paintMove(pen, centreOf(old), ghost, colour);
    const [a, b, c, d] = cornersOfBox(ghost.box);
    if (!after)
      pen.lines(
        [
          [a, c],
          [b, d],
        ],
        { stroke: colour, width: 2 },
      );
    if (stale && !noted && boxesMeet(ghost.box, pen.visible)) {
      noted = true;
      tag(pen, "Out of date", step(pen.pixel([centreOf(ghost)[0], ghost.box.minY]), [0, -1], 14), colour);
    }
  }
}
