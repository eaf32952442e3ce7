import { meets } from "../../geometry/length.ts";
import type { Point } from "../../geometry/point.ts";
import { contains } from "../../geometry/polygon.ts";
import { placed, rectangle, type Shape } from "../../geometry/shape.ts";
import type { Climb } from "../../plan/items/climb.ts";
import { itemsOf } from "../../plan/plan.ts";
import { JOIN } from "../../routes/site.ts";
import { climbsOnTo } from "../measures/amenities.ts";
import { Claims } from "../measures/intrusions.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";

/** Run for each unit of rise. */
const STEEPEST = 12;

/** The level floor at each end of a ramp, where the pack asks for it. */
export function landings({ limits }: Survey, ramp: Climb): Shape[] {
  const depth = limits["ramp-landing"];
  if (!depth) return [];
  return [-1, 1].map((end) => {
    const [x, y] = placed(ramp, [0, (end * (ramp.depth + depth)) / 2]);
    return rectangle({ x, y, rotation: ramp.rotation }, ramp.width - 4 * JOIN, depth);
  });
}

export function* ramp(survey: Survey): Generator<Evidence> {
  const { site, limits } = survey;
  const heightAt = (point: Point): number =>
    itemsOf(site, "platform").reduce(
      (most, { outline, height }) => (contains(outline, point) ? Math.max(most, height) : most),
      0,
    );
  const ramps = itemsOf(site, "ramp");
  const stages = ramps.length > 0 ? itemsOf(site, "fixture").filter(({ role }) => role === "stage") : [];
  for (const item of ramps) {
    const name = survey.name(item.id);
    const common = { items: [item.id], at: [item.x, item.y] as Point };
    const [top, foot] = [-1, 1].map((end) => heightAt(placed(item, [0, end * (item.depth / 2 + 2 * JOIN)])));
    const run = STEEPEST * Math.abs(top - foot);
    const stage = stages.find((one) => climbsOnTo(survey, one).includes(item));
    if (stage) {
      const message = `The slope of ${name} is unknown, as ${survey.name(stage.id)} has no height. Draw it as a raised area.`;
      yield { ...common, key: `slope:${item.id}`, level: "review", message };
    } else if (top === 0 && foot === 0) {
      const message = `The slope of ${name} is unknown, as neither of its ends meets a raised area.`;
      yield { ...common, key: `slope:${item.id}`, level: "review", message };
    } else if (!meets(item.depth, run)) {
      const message = `${name} rises ${survey.length(run / STEEPEST)} in ${survey.length(item.depth)}, and needs ${survey.length(run)} for a slope of 1:${STEEPEST}.`;
      yield {
        ...common,
        key: `slope:${item.id}`,
        level: survey.pack.rules.ramp?.grade === "own" ? "review" : "fail",
        message,
        measured: item.depth,
        required: run,
      };
    }
    const required = limits["ramp-width"] ?? 0;
    if (!meets(item.width, required)) {
      const message = `${name} is ${survey.length(item.width)} wide and needs ${survey.length(required)}.`;
      yield { ...common, key: `width:${item.id}`, message, measured: item.width, required };
    }
    const ends = landings(survey, item);
    const near = ends
      .flatMap(({ box }) => site.floor("wheels").near(box))
      .map((shape) => ({ owner: shape.owner, shape }));
    for (const [owner, { at }] of new Claims(near).intrudedBy(
      ends,
      (owner) => owner !== item.id && owner !== stage?.id,
    )) {
      const message = `${name} needs a level landing of ${survey.length(survey.limit("ramp-landing"))} at each end, and ${survey.name(owner)} is in the way.`;
      yield { message, items: [owner, item.id], at };
    }
  }
}
