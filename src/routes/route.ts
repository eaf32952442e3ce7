import { meets, reported } from "../geometry/length.ts";
import { type Point, tenth } from "../geometry/point.ts";
import type { Trip } from "./router.ts";

export interface Route {
  /** An id or a point. In an audit, the entrance used; null if the room has none for a wheelchair. */
  from: string | Point | null;
  to: string | Point;
  ok: boolean;
  /** The widest disc that can make the trip by any way, doors aside; 0 if none can. */
  width: number;
  /** When `ok`, the shortest way at the required width. */
  length: number;
  points: Point[];
}

/** Even where the limit is nothing, there must be a gap. */
export const passable = (width: number, required: number): boolean => meets(width, Math.max(1, required));

export const routeOf = (
  from: Route["from"],
  to: Route["to"],
  width: number,
  way?: Pick<Trip, "length" | "points">,
): Route => ({
  from,
  to,
  ok: way !== undefined,
  width: reported(width),
  length: tenth(way?.length ?? 0),
  points: way?.points() ?? [],
});
