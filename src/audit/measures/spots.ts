import type { Point } from "../../geometry/point.ts";
import type { Item } from "../../plan/item.ts";
import { allRims, centreAt, type Rim } from "../../routes/rim.ts";
import { radiusFor } from "../../routes/router.ts";
import type { Survey } from "../survey.ts";
import { aisles } from "./aisles.ts";
import { egress } from "./egress.ts";

/** One place on an item's edge: a rim of no length. */
export type EdgePlace = { owner: string; rims: [Rim] };
export type SpotPlace = EdgePlace | { point: Point };

/** Where someone steps out on to open floor. */
export interface Spot<P extends SpotPlace = SpotPlace> {
  place: P;
  /** The cell of the floor that it is in, if someone on foot can get from there to an exit. */
  cell: number | undefined;
  onAisle: boolean;
}

export const isOpen = ({ cell }: Spot): boolean => cell !== undefined;

/** Of the disc that stands for someone edging between chair backs. */
export const walkingRadius = (survey: Survey): number => radiusFor(survey.limit("accessway"));

/** The centre of a disc that is at a spot. */
export const standingAt = (place: SpotPlace, radius: number): Point =>
  "point" in place ? place.point : centreAt(place.rims[0], place.rims[0].from, radius);

/** Whether a stretch of a shape's edge includes a rim of no length on the same shape. */
const holdsSpot = (part: Rim, spot: Rim): boolean =>
  part.origin === spot.origin && part.normal === spot.normal && spot.from >= part.from && spot.from <= part.to;

/** The cell round a point where a walker fits, if they can get from it to an exit. */
export function openCell(survey: Survey, point: Point, radius: number): number | undefined {
  const { reach } = survey.take(egress);
  const cell = reach.network.passages.cells.locate(point);
  return cell !== undefined && reach.widthAt(cell) >= 2 * radius ? cell : undefined;
}

export interface Surroundings {
  rims: Rim[];
  /** The parts of them where a walker fits. */
  walkable: Rim[];
  at(rim: Rim): Spot<EdgePlace>;
}

/** Looks round one item just once, for all its spots. */
export function spotsRound(survey: Survey, item: Item): Surroundings {
  const network = survey.take(aisles);
  const floor = survey.site.floor("foot");
  const rims = allRims(survey.site.footprint(item)[0]);
  const radius = walkingRadius(survey);
  const walkable = floor.touchable(rims, radius);
  const roomy = floor.touchable(rims, network.radius);
  const at = (rim: Rim): Spot<EdgePlace> => {
    const fits = walkable.some((part) => holdsSpot(part, rim));
    // Discs of any size that touch at one place are in one cell: a gate between them would have that place in its gap.
    const cell = fits ? openCell(survey, centreAt(rim, rim.from, radius), radius) : undefined;
    const onAisle = cell !== undefined && network.leadsTo(cell) && roomy.some((part) => holdsSpot(part, rim));
    return { place: { owner: item.id, rims: [rim] }, cell, onAisle };
  };
  return { rims, walkable, at };
}
