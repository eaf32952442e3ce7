import type { Report } from "../../../audit/report.ts";
import { OVERHANG } from "../../../drawing/figures.ts";
import { paintFindings } from "../../../drawing/findings.ts";
import { lookOf } from "../../../drawing/looks/looks.ts";
import { paintOuterWall } from "../../../drawing/outer-wall.ts";
import { paintRoutes } from "../../../drawing/routes.ts";
import type { Figure, Scene } from "../../../drawing/scene.ts";
import { numberInLabel } from "../../../plan/fresh.ts";
import { byId } from "../../../plan/plan.ts";
import { captionBeside, isNamed } from "./captions.ts";
import type { PaperPen } from "./pen.ts";

/** "Table 12" is written as 12, which can be read at a much smaller scale. */
function abridged(figure: Figure): Figure {
  const number = figure.item.type === "table" && numberInLabel(figure.item);
  return number ? { ...figure, item: { ...figure.item, label: `${number}` } } : figure;
}

/** The plan as the canvas shows it, but for its grid and locks. Returns the figures on which nothing was written. */
export function paintPlan(pen: PaperPen, scene: Scene, checks?: Pick<Report, "routes" | "findings">): Figure[] {
  const { outline } = scene.plan.room;
  if (checks) pen.within(outline, () => paintRoutes(pen, checks.routes, scene.limits["route-width"], true));
  paintOuterWall(pen, outline);
  const figures = scene.index.near(pen.visible, OVERHANG).sort((a, b) => a.level - b.level || byId(a.item, b.item));
  const unlettered = figures.filter((figure) => {
    const before = pen.context.written;
    lookOf(figure.item).paint(pen, abridged(figure), scene);
    return pen.context.written === before;
  });
  if (checks) paintFindings(pen, scene, checks.findings, true);
  return unlettered.filter((figure) => !(isNamed(figure) && captionBeside(pen, scene, figure)));
}
