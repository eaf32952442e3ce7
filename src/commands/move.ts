import { z } from "zod";
import { boxAround, boxCentre } from "../geometry/box.ts";
import { withMotions } from "../plan/carry.ts";
import { coordinate, id, point, pose } from "../plan/fields.ts";
import { InputError } from "../plan/input-error.ts";
import { boundsOf, type Motion, nameOf } from "../plan/item.ts";
import { defineCommand, findItems } from "./command.ts";
import { withDoorsHung } from "./hang-doors.ts";

/** Turns items together, about their middle unless `about` is given, then shifts them. */
export const move = defineCommand(
  z.strictObject({
    type: z.literal("move"),
    ids: z.array(id).min(1),
    by: point.optional(),
    turn: pose.rotation,
    about: point.optional(),
  }),
  (plan, { ids, by, turn, about }) => {
    const items = findItems(plan, ids);
    const [only] = items;
    const middle =
      items.length === 1 && "x" in only
        ? [only.x, only.y]
        : boxCentre(boxAround(items.map((item) => boundsOf(item, 0))));
    const motion: Motion = { by, turn, about: about ?? [middle[0], middle[1]] };
    return withDoorsHung(plan, withMotions(plan, new Map(ids.map((id) => [id, motion]))));
  },
);

/** Puts one item's centre at a point, and turns it to a rotation. What is left out stays as it is. */
export const place = defineCommand(
  z.strictObject({
    type: z.literal("place"),
    id,
    x: coordinate.optional(),
    y: coordinate.optional(),
    rotation: pose.rotation,
  }),
  (plan, { id, x, y, rotation }) => {
    const [item] = findItems(plan, [id]);
    if (!("x" in item)) throw new InputError(`${nameOf(item)} has corners, not a centre. Move it by a distance.`);
    const motion: Motion = {
      by: [(x ?? item.x) - item.x, (y ?? item.y) - item.y],
      turn: rotation === undefined ? 0 : rotation - (item.rotation ?? 0),
      about: [item.x, item.y],
    };
    return withDoorsHung(plan, withMotions(plan, new Map([[id, motion]])));
  },
);
