import type { Point } from "../../../geometry/point.ts";
import type { Stroke } from "../drawing.ts";
import { THICKEST } from "./gaps.ts";
import { around, grown, joined, piecesOf, type Region, ribbon, without, withoutHoles } from "./region.ts";

/** Lines nearer together than this are the two faces of one wall. Nobody walks between them. */
const NARROWEST_WAY = 380;
/** How far a bare line is widened to each side, so that it has an inside. */
export const HAIR = 1;

/** The spaces that a region closes in, but for those under `width`, which are the insides of walls. */
export const roomsIn = (region: Region, width: number): Region =>
  piecesOf(without(withoutHoles(region), region))
    .filter((space) => grown(space, -width / 2).length > 0)
    .flat();

/** All that is solid: the lines themselves, and whatever lies between the faces of a wall. It only ever adds to them. */
export function masonryOf(lines: Point[][], wide: Required<Stroke>[]): Region {
  const filled = grown(around(lines, NARROWEST_WAY / 2), HAIR - NARROWEST_WAY / 2);
  const solid = joined(
    filled,
    around(lines, HAIR),
    ...wide.map(({ points, width }) => grown(ribbon(points, width), HAIR)),
  );
  return without(withoutHoles(solid), roomsIn(solid, THICKEST));
}
