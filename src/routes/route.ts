import type { Point } from "../geometry/point.ts";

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
