import { BoxIndex, boxOf } from "../../../geometry/box.ts";
import {
  between,
  direction,
  distance,
  dot,
  nearestOnSegment,
  type Point,
  step,
  tenthPoint,
} from "../../../geometry/point.ts";
import { contains, type Segment } from "../../../geometry/polygon.ts";
import { LINE_THICKNESS } from "../../../plan/items/wall.ts";
import { Borders } from "./borders.ts";
import { type Gap, gapsAhead } from "./gaps.ts";
import { HAIR } from "./masonry.ts";
import { bordersOf, type Region } from "./region.ts";

/** A gap in a wall, which may be a door or a window. */
export interface Opening {
  /** From jamb to jamb: on the outline, or else on the wall's centre line. */
  span: [Point, Point];
  /** Of its wall; 0 in the outline. */
  thickness: number;
}

/** The gaps worth asking about. Between a wall's end and another's face, a wider one is more likely a corridor. */
const WIDTH = { least: 550, outside: 6500, inLine: 3000, atCorner: 1100 };

/** What is solid was widened by a hair all round, which the gaps in it get back. */
function asDrawn({ span: [from, to], thickness, inLine }: Gap): Gap {
  const along = direction(from, to);
  return { span: [step(from, along, -HAIR), step(to, along, HAIR)], thickness: thickness - 2 * HAIR, inLine };
}

function openingAt(
  { span, thickness, inLine }: Gap,
  outline: Point[],
  sides: Borders,
  faces: Borders,
): Opening | undefined {
  const [centre, along, width] = [between(...span), direction(...span), distance(...span)];
  const reach = thickness / 2 + 6 * HAIR;
  const side = sides.edges
    .near(boxOf([centre]), reach)
    .filter((edge) => Math.abs(dot(direction(...edge), along)) > 0.95)
    .find((edge) => distance(centre, nearestOnSegment(centre, ...edge)) <= reach);
  if (side) {
    const [from, to] = span.map((end) => tenthPoint(nearestOnSegment(end, ...side)));
    // A wall's end may look along an unbroken outer wall, which is no way out.
    const middle = between(from, to);
    const isFace = (edge: Segment): boolean => distance(middle, nearestOnSegment(middle, ...edge)) <= 3 * HAIR;
    const isWalled = faces.edges.near(boxOf([middle]), 3 * HAIR).some(isFace);
    return !isWalled && distance(from, to) >= WIDTH.least ? { span: [from, to], thickness: 0 } : undefined;
  }
  if (width < WIDTH.least || width > (inLine ? WIDTH.inLine : WIDTH.atCorner) || !contains(outline, centre)) {
    return undefined;
  }
  return {
    span: [tenthPoint(span[0]), tenthPoint(span[1])],
    thickness: Math.max(LINE_THICKNESS, Math.round(thickness)),
  };
}

/** Those in the outline first, and then from top to bottom. */
export function openingsIn(solid: Region, outline: Point[]): Opening[] {
  const rings = bordersOf(solid);
  const [sides, faces] = [new Borders([outline]), new Borders(rings)];
  const openings = gapsAhead(rings, WIDTH.outside)
    .flatMap((gap) => openingAt(asDrawn(gap), outline, sides, faces) ?? [])
    .map((opening) => ({ opening, at: between(...opening.span) }))
    .sort(
      (a, b) =>
        Math.sign(a.opening.thickness) - Math.sign(b.opening.thickness) || a.at[1] - b.at[1] || a.at[0] - b.at[0],
    );
  const index = new BoxIndex([...openings.keys()], (i) => boxOf([openings[i].at]));
  return openings
    .filter(({ at }, i) => index.near(boxOf([at]), WIDTH.least / 2).every((other) => other >= i))
    .map(({ opening }) => opening);
}
