import { paintFigures } from "../../../drawing/figures.ts";
import { paintOuterWall } from "../../../drawing/outer-wall.ts";
import { sceneOf } from "../../../drawing/scene.ts";
import type { Plan } from "../../../plan/plan.ts";
import type { Painter } from "../lenses.ts";
import type { Pen } from "./pen.ts";

/** A whole plan, with `under` between its floor and its walls. */
export function paintPlan(pen: Pen, plan: Plan, under?: Painter): void {
  const scene = sceneOf(plan);
  pen.polygon(plan.room.outline, { fill: pen.colours.floor });
  under?.(pen);
  paintOuterWall(pen, plan.room.outline);
  paintFigures(pen, scene.index.all, scene);
}
