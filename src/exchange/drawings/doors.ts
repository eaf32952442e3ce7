import { between, direction, distance, nearestOnSegment, type Point, step, tenth } from "../../geometry/point.ts";
import { doorHosts } from "../../plan/doorways.ts";
import type { Plan } from "../../plan/plan.ts";
import type { MarkedDoor } from "./plan.ts";
import type { Opening } from "./room/openings.ts";

/** For a door in a wall that is drawn unbroken, until a person types its own. */
const USUAL_WIDTH = 900;

export const centreOf = ({ span }: Opening): Point => between(...span);

export const widthOf = ({ span }: Opening): number => tenth(distance(...span));

/** No drawing shows whether an outer door has a step, so that is left for the person to say. */
const doorIn = (opening: Opening, isOuter: boolean): MarkedDoor => ({
  opening,
  width: widthOf(opening),
  ...(isOuter ? { entrance: true, exit: true, swing: "out" } : { stepFree: true }),
});

export const doorInGap = (gap: Opening): MarkedDoor => doorIn(gap, gap.thickness === 0);

/** A door in the nearest wall within `reach` that is long enough to hold it, where the drawing leaves no gap. */
export function doorInWall(plan: Plan, at: Point, reach: number): MarkedDoor | undefined {
  const [nearest] = doorHosts(plan)
    .map((host) => ({ ...host, foot: nearestOnSegment(at, ...host.run) }))
    .filter(
      ({ run, foot, thickness }) => distance(...run) >= USUAL_WIDTH && distance(at, foot) <= reach + thickness / 2,
    )
    .sort((a, b) => distance(at, a.foot) - distance(at, b.foot));
  if (!nearest) return undefined;
  const { run, foot, thickness } = nearest;
  const start = Math.min(Math.max(0, distance(run[0], foot) - USUAL_WIDTH / 2), distance(...run) - USUAL_WIDTH);
  const [from, to] = [start, start + USUAL_WIDTH].map((offset) => step(run[0], direction(...run), offset));
  return doorIn({ span: [from, to], thickness: 0 }, thickness === 0);
}
