import { factorOf } from "../../commands/rescale.ts";
import { boxCentre, boxOf } from "../../geometry/box.ts";
import { add, degreesOf, direction, type Point, rotate, scale, tenthPoint } from "../../geometry/point.ts";
import { rectangle } from "../../geometry/shape.ts";
import { loadPlan } from "../../plan/parse.ts";
import { FORMAT_VERSION, type Plan } from "../../plan/plan.ts";
import type { Confirmation } from "../../plan/scale.ts";
import type { Picture, Underlay } from "../../plan/underlay.ts";
import type { PlanSettings } from "./plan.ts";

/** A picture at any size, with one length on it that a person knows. Points are measured from its centre. */
export interface MeasuredPicture {
  picture: Picture;
  size: Point;
  known: Confirmation;
  /** Turn it the least that makes the known length level or upright. */
  straighten?: boolean;
}

function placed(
  { picture, size, known, straighten }: MeasuredPicture,
  centreFor: (size: Point) => Point,
): { underlay: Underlay; confirmed: Confirmation } {
  const factor = factorOf(known);
  const slant = degreesOf(direction(known.from, known.to));
  const rotation = straighten ? Math.round((Math.round(slant / 90) * 90 - slant) * 100) / 100 : 0;
  const [width, depth] = tenthPoint(scale(size, factor));
  const [x, y] = tenthPoint(centreFor([width, depth]));
  const [from, to] = [known.from, known.to].map((end) => tenthPoint(add([x, y], rotate(scale(end, factor), rotation))));
  return {
    underlay: { x, y, width, depth, ...(rotation && { rotation }), picture },
    confirmed: { from, to, length: known.length },
  };
}

/** Its outline runs round the whole picture, until the room is traced. */
export function planOverPicture(measured: MeasuredPicture, settings: PlanSettings): Plan {
  const { underlay, confirmed } = placed(measured, (size) => scale(size, 0.5));
  const outline = rectangle({ x: underlay.x, y: underlay.y }, underlay.width, underlay.depth).core.map(tenthPoint);
  return loadPlan({
    format: "floorproof",
    version: FORMAT_VERSION,
    ...settings,
    scale: { source: "picture", confirmed },
    room: { outline },
    items: [],
    underlay,
  });
}

/** Lays a picture under the middle of a room. Its length says nothing of an earlier drawing's, whose scale stands. */
export function withPictureUnder(plan: Plan, measured: MeasuredPicture): Plan {
  const { underlay, confirmed } = placed(measured, () => boxCentre(boxOf(plan.room.outline)));
  return { ...plan, scale: plan.scale ?? { source: "picture", confirmed }, underlay };
}
