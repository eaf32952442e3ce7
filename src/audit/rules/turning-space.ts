import { tapeEnds } from "../../geometry/gap.ts";
import { meets } from "../../geometry/length.ts";
import { between, type Point } from "../../geometry/point.ts";
import { shape } from "../../geometry/shape.ts";
import { itemsOf } from "../../plan/plan.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";

export function* turningSpace(survey: Survey): Generator<Evidence> {
  const required = survey.limits["turning-space"];
  const floor = survey.site.floor("wheels");
  for (const { id, x, y } of itemsOf(survey.site, "station")) {
    const at: Point = [x, y];
    const { obstacle, distance } = floor.nearest(at);
    const measured = floor.holds(at) ? Math.max(0, 2 * distance) : 0;
    if (meets(measured, required)) continue;
    const [, touch] = tapeEnds(shape([at]), obstacle);
    const leaves = measured > 0 ? `a circle of ${survey.length(measured)}` : "no room";
    yield {
      key: id,
      message: `A wheelchair cannot turn at ${survey.name(id)}: ${survey.name(obstacle.owner)} leaves ${leaves}, and it needs ${survey.length(required)}.`,
      items: [obstacle.owner, id],
      affects: [id],
      at,
      span: measured > 0 ? [between(touch, at, 2), touch] : undefined,
      measured,
      required,
    };
  }
}
