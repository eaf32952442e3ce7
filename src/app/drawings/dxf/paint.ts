import type { DrawingPreview } from "../../../exchange/drawings/preview.ts";
import type { Plan } from "../../../plan/plan.ts";
import type { Pen } from "../../canvas/paint/pen.ts";
import { paintPlan } from "../../canvas/paint/plan.ts";

/** The room that is made of a drawing, over the drawing's own lines. */
export function paintPreview(pen: Pen, { chosenLines, otherLines }: DrawingPreview, plan?: Plan): void {
  const paintLines = (): void => {
    pen.faded(0.35, () => pen.lines(otherLines, { stroke: pen.colours["ink-soft"] }));
    pen.lines(chosenLines, { stroke: pen.colours.ink });
  };
  if (plan) paintPlan(pen, plan, paintLines);
  else paintLines();
}
