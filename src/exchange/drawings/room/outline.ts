import { hull } from "../../../geometry/hull.ts";
import { direction, distance, type Point, step } from "../../../geometry/point.ts";
import { isSimple, signedArea } from "../../../geometry/polygon.ts";
import { MAX } from "../../../plan/fields.ts";
import { InputError } from "../../../plan/input-error.ts";
import { slab } from "../../../plan/items/wall.ts";
import { type Gap, gapsAhead, gapsAskew, THICKEST } from "./gaps.ts";
import { HAIR, roomsIn } from "./masonry.ts";
import { bordersOf, common, grown, inside, joined, type Region, thickerThan, withoutHoles } from "./region.ts";

/** The widest gaps that are closed without a second thought: a garage door, and a door beside a corner. */
const WIDEST = { inLine: 6500, atCorner: 2500 };
/** And if the walls then still enclose little. */
const WIDEST_AT_NEED = 30_000;

/** The shallowest space behind a gap that is floor, and not the inside of a wall. */
const CUPBOARD = 560;

const largest = (rings: Point[][]): Point[] =>
  rings.reduce((best, ring) => (signedArea(ring) > signedArea(best) ? ring : best), []);

/** It reaches a little into the wall at each end, so that rounding leaves no slit. */
function plug({ span: [from, to], thickness }: Gap): Point[] {
  const along = direction(from, to);
  return slab([step(from, along, -2), step(to, along, 2)], thickness).core;
}

/** The inner face of the outer walls of the largest set of rooms that lie wall to wall. Empty if there is no room. */
function innerFace(masonry: Region, gaps: Gap[]): Point[] {
  const sealed = joined(masonry, inside(gaps.map(plug)));
  const overWalls = grown(grown(roomsIn(sealed, CUPBOARD), THICKEST / 2), HAIR - THICKEST / 2);
  return largest(bordersOf(thickerThan(common(overWalls, withoutHoles(sealed)), 20)));
}

/** The room's outline, across its doors and windows. If the walls enclose next to nothing, a band drawn round them. */
export function outlineOf(masonry: Region): { outline: Point[]; isEnclosed: boolean } {
  const rings = bordersOf(masonry);
  const gaps = gapsAhead(rings, WIDEST_AT_NEED);
  const usual = gaps.filter(({ span, inLine }) => distance(...span) <= (inLine ? WIDEST.inLine : WIDEST.atCorner));
  const band = hull(rings.flat());
  const shareOf = (ring: Point[]): number => signedArea(ring) / signedArea(band);

  let outline = innerFace(masonry, usual);
  if (shareOf(outline) < 2 / 3) {
    const bolder = innerFace(masonry, [...gaps, ...gapsAskew(rings, WIDEST_AT_NEED)]);
    if (shareOf(bolder) > 1.5 * shareOf(outline)) outline = bolder;
  }
  // A long line that runs off from the building stretches the band, so a room of some size is believed over it.
  const isEnclosed = shareOf(outline) > 0.1 || signedArea(outline) > 30e6;
  if (!isEnclosed) outline = largest(bordersOf(thickerThan(inside([band]), THICKEST)));
  if (outline.length > MAX.cornersPerOutline) {
    throw new InputError(`The outline has over ${MAX.cornersPerOutline} corners. Choose fewer layers.`);
  }
  if (outline.length < 3 || !isSimple(outline)) {
    throw new InputError("These layers do not enclose a room. Choose the layers that hold its walls.");
  }
  return { outline, isEnclosed };
}
