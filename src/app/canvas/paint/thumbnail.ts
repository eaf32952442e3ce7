import { sceneOf } from "../../../drawing/scene.ts";
import type { Box } from "../../../geometry/box.ts";
import type { Plan } from "../../../plan/plan.ts";
import { fitted } from "../view.ts";
import { readPalette } from "./palette.ts";
import { Pen } from "./pen.ts";
import { paintPlan } from "./plan.ts";

export interface Framing {
  /** What to show, if not the whole plan. */
  box?: Box;
  /** Paints over the plan. */
  mark?(pen: Pen): void;
}

/** Paints a plan to fill a canvas's `width` and `height`, in the present theme, on a clear background. */
export function paintThumbnail(canvas: HTMLCanvasElement, plan: Plan, { box, mark }: Framing = {}): void {
  const context = canvas.getContext("2d");
  if (!context) return;
  const { width, height } = canvas;
  const scene = sceneOf(plan);
  const view = fitted({ centre: [0, 0], zoom: 1, width, height }, box ?? scene.box, 0.14 * Math.min(width, height));
  const pen = new Pen(context, view, readPalette());
  context.clearRect(0, 0, width, height);
  paintPlan(pen, plan);
  mark?.(pen);
}
