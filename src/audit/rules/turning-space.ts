import { tapeEnds } from "../../geometry/gap.ts";
import { meets } from "../../geometry/length.ts";
import { between, type Point } from "../../geometry/point.ts";
import { shape } from "../../geometry/shape.ts";
import { itemsOf } from "../../plan/plan.ts";
import { fitsTee, largestSquare } from "../measures/squares.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";

export function* turningSpace(survey: Survey): Generator<Evidence> {
  const { turning, teeArm } = survey.pack;
  const required = survey.limits["turning-space"];
  const floor = survey.site.floor("wheels");
  for (const { id, x, y } of itemsOf(survey.site, "station")) {
    const at: Point = [x, y];
    const { obstacle, distance } = floor.nearest(at);
    const circle = floor.holds(at) ? Math.max(0, 2 * distance) : 0;
    const isSquare = turning === "square" && circle > 0 && circle < required * Math.SQRT2;
    const measured = isSquare ? largestSquare(floor, at, required) : circle;
    if (meets(measured, required)) continue;
    if (teeArm && circle > 0 && !survey.isStrict("turning-space") && fitsTee(floor, at, required, teeArm)) continue;
    const [, touch] = tapeEnds(shape([at]), obstacle);
    const leaves = measured > 0 ? `a ${turning} of ${survey.length(measured)}` : "no room";
    yield {
      key: id,
      message: `A wheelchair cannot turn at ${survey.name(id)}: ${survey.name(obstacle.owner)} leaves ${leaves}, and it needs ${survey.length(required)}.`,
      items: [obstacle.owner, id],
      affects: [id],
      at,
      span: measured > 0 ? [between(at, touch, -measured / circle), between(at, touch, measured / circle)] : undefined,
      measured,
      required,
    };
  }
}
