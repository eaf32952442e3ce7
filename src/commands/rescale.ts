import { between, distance, type Point, scale, subtract, tenth, tenthPoint } from "../geometry/point.ts";
import { type Item, presenceOf } from "../plan/item.ts";
import { LINE_THICKNESS } from "../plan/items/wall.ts";
import { indexById, type Plan } from "../plan/plan.ts";
import { CONFIRMATION_SLACK, type Confirmation } from "../plan/scale.ts";
import { withDoorsHung } from "./hang-doors.ts";
import { resized, sizeOf } from "./resize.ts";

/** What a drawing must be enlarged by for a length on it to be what a person says it is. */
export const factorOf = ({ from, to, length }: Confirmation): number =>
  Math.abs(distance(from, to) - length) <= CONFIRMATION_SLACK / 2 ? 1 : length / distance(from, to);

/** What was drawn changes size. Furniture has a size of its own, so it only keeps its place in the room. */
function rescaled(plan: Plan, factor: number, about: Point): Plan {
  const place = (point: Point): Point => tenthPoint(between(about, point, factor));
  const sized = (length: number): number => Math.max(0.1, tenth(length * factor));
  const items = indexById(plan.items);

  function scaled(item: Item): Item {
    if ("outline" in item) return { ...item, outline: item.outline.map(place) };
    if (item.type === "wall") {
      const thickness = item.thickness === LINE_THICKNESS ? LINE_THICKNESS : sized(item.thickness);
      return { ...item, points: item.points.map(place), thickness };
    }
    const carrier = item.type === "station" ? items.get(item.attachedTo ?? "") : undefined;
    const anchor: Point = carrier && "x" in carrier ? [carrier.x, carrier.y] : [item.x, item.y];
    const [x, y] = tenthPoint(subtract([item.x, item.y], subtract(anchor, place(anchor))));
    const moved = { ...item, x, y };
    // Its width may have been measured or drawn, and the narrower of the two can pass nothing falsely.
    if (moved.type === "door") return { ...moved, width: Math.min(moved.width, sized(moved.width)) };
    const size = presenceOf(item) === "structure" && sizeOf(item);
    return size ? resized(moved, [sized(size[0]), sized(size[1])]) : moved;
  }

  const next = {
    ...plan,
    room: { ...plan.room, outline: plan.room.outline.map(place) },
    items: plan.items.map(scaled),
  };
  if (plan.underlay) {
    const [x, y] = place([plan.underlay.x, plan.underlay.y]);
    const [width, depth] = tenthPoint(scale([plan.underlay.width, plan.underlay.depth], factor));
    next.underlay = { ...plan.underlay, x, y, width, depth };
  }
  return withDoorsHung(plan, next);
}

/**
 * The plan at the size that a person's known length gives it, with their word recorded. This is no command, so that no
 * tool can name it: a person commits the result with `replace`.
 */
export function withScaleConfirmed(plan: Plan, known: Confirmation): Plan {
  const { from, to, length } = known;
  const factor = factorOf(known);
  const confirmed = { from: tenthPoint(from), to: tenthPoint(between(from, to, factor)), length };
  const source = plan.scale?.source ?? "picture";
  return { ...(factor === 1 ? plan : rescaled(plan, factor, from)), scale: { source, confirmed } };
}
