import { z } from "zod";
import { limitsOf } from "../audit/packs.ts";
import type { Point } from "../geometry/point.ts";
import { withMotions } from "../plan/carry.ts";
import { id } from "../plan/fields.ts";
import { InputError } from "../plan/input-error.ts";
import { boundsOf, type Motion } from "../plan/item.ts";
import { byId, type Plan } from "../plan/plan.ts";
import { withoutCarried } from "./carried.ts";
import { defineCommand } from "./command.ts";
import { withDoorsHung } from "./hang-doors.ts";

type Axis = "x" | "y";

/** The stretch of one axis that an item covers, chairs included. */
interface Extent {
  id: string;
  from: number;
  to: number;
}

function extentsOf(plan: Plan, ids: string[], axis: Axis): Extent[] {
  const chairDepth = limitsOf(plan)["chair-depth"];
  return withoutCarried(plan, ids).map((item) => {
    const { minX, minY, maxX, maxY } = boundsOf(item, chairDepth);
    return axis === "x" ? { id: item.id, from: minX, to: maxX } : { id: item.id, from: minY, to: maxY };
  });
}

const spanOf = (extents: Extent[]): Omit<Extent, "id"> => ({
  from: Math.min(...extents.map(({ from }) => from)),
  to: Math.max(...extents.map(({ to }) => to)),
});

function shifted(plan: Plan, axis: Axis, shifts: [id: string, distance: number][]): Plan {
  const along = (distance: number): Point => (axis === "x" ? [distance, 0] : [0, distance]);
  // Leaving alone what is already in place lets a locked item be the one that the others line up with.
  const motions = shifts
    .filter(([, distance]) => Math.abs(distance) >= 0.05)
    .map(([id, distance]): [string, Motion] => [id, { by: along(distance) }]);
  return withDoorsHung(plan, withMotions(plan, new Map(motions)));
}

const EDGES = {
  left: ["x", 0],
  centre: ["x", 0.5],
  right: ["x", 1],
  top: ["y", 0],
  middle: ["y", 0.5],
  bottom: ["y", 1],
} as const;
export type Edge = keyof typeof EDGES;

/** Lines items up on an edge or the middle of the box round them all. */
export const align = defineCommand(
  z.strictObject({ type: z.literal("align"), ids: z.array(id).min(2), edge: z.enum(Object.keys(EDGES) as Edge[]) }),
  (plan, { ids, edge }) => {
    const [axis, share] = EDGES[edge];
    const lineOf = ({ from, to }: Omit<Extent, "id">): number => from + (to - from) * share;
    const extents = extentsOf(plan, ids, axis);
    const line = lineOf(spanOf(extents));
    return shifted(
      plan,
      axis,
      extents.map((extent) => [extent.id, line - lineOf(extent)]),
    );
  },
);

/** Makes the clear gaps between items equal. The first and the last stay. */
export const distribute = defineCommand(
  z.strictObject({ type: z.literal("distribute"), ids: z.array(id).min(3), axis: z.enum(["x", "y"]) }),
  (plan, { ids, axis }) => {
    const extents = extentsOf(plan, ids, axis).sort((a, b) => a.from + a.to - b.from - b.to || byId(a, b));
    if (extents.length < 3) throw new InputError("Spacing evenly takes three items, not counting what they carry.");
    const filled = extents.reduce((sum, { from, to }) => sum + to - from, 0);
    const gap = (extents[extents.length - 1].to - extents[0].from - filled) / (extents.length - 1);
    const shifts: [string, number][] = [];
    let next = extents[0].from;
    for (const { id, from, to } of extents) {
      shifts.push([id, next - from]);
      next += to - from + gap;
    }
    return shifted(plan, axis, shifts);
  },
);
