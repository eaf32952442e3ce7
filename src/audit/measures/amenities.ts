import { gap } from "../../geometry/gap.ts";
import { meets } from "../../geometry/length.ts";
import { dot, heading, scale } from "../../geometry/point.ts";
import { clockwise, edgesOf } from "../../geometry/polygon.ts";
import { shape } from "../../geometry/shape.ts";
import type { Item } from "../../plan/item.ts";
import { isAmenity } from "../../plan/item.ts";
import type { Climb } from "../../plan/items/climb.ts";
import type { Fixture } from "../../plan/items/fixture.ts";
import { itemsOf } from "../../plan/plan.ts";
import { type Place, placeOf } from "../../routes/place.ts";
import { type Rim, sideRims } from "../../routes/rim.ts";
import { JOIN } from "../../routes/site.ts";
import type { Survey } from "../survey.ts";

export const climbsOnTo = ({ site }: Survey, item: Item): Climb[] =>
  [...itemsOf(site, "ramp"), ...itemsOf(site, "steps")].filter((climb) =>
    site.footprint(item).some((part) => gap(part, site.footprint(climb)[0]).width <= JOIN),
  );

/** The edges of a ramp or steps as seen from on it, at the end or ends that meet an item. */
function headOf({ site }: Survey, climb: Climb, item: Item): Rim[] {
  const along = heading((climb.rotation ?? 0) + 90);
  return edgesOf(site.footprint(climb)[0].core)
    .map((edge) => shape(edge))
    .filter(
      (end) =>
        Math.abs(dot(end.normals[0], along)) > 0.5 && site.footprint(item).some((part) => gap(part, end).width <= JOIN),
    )
    .map((end) => ({ ...sideRims(end)[1], offset: JOIN }));
}

/**
 * Where a wheelchair must get to, beyond its stations: every stage, toilet, bar and buffet that has none, and any
 * raised area or stage that people on foot can get on to.
 */
export function amenityPlace(survey: Survey, item: Item, stationed: Set<string | undefined>): Place | undefined {
  if (item.type === "platform") {
    const inner = edgesOf(clockwise(item.outline)).map((edge) => sideRims(shape(edge))[1]);
    return climbsOnTo(survey, item).length > 0 ? { owner: item.id, rims: inner } : undefined;
  }
  if (item.type !== "fixture" || !isAmenity(item)) return undefined;
  const ramps = item.role === "stage" ? climbsOnTo(survey, item).filter(({ type }) => type === "ramp") : [];
  const heads = ramps.flatMap((ramp) => headOf(survey, ramp, item));
  if (heads.length > 0) return { owner: item.id, rims: heads };
  return stationed.has(item.id) ? undefined : placeOf(survey.site, item);
}

/** A wheelchair space is entered from its front or back, or from its side if it is deep enough. */
export function spacePlace(survey: Survey, space: Fixture): Place {
  const place = placeOf(survey.site, space);
  const needs = survey.pack.wheelchairSpace?.depthFromSide ?? 0;
  if (space.shape !== "rect" || !("rims" in place)) return place;
  const front = scale(heading((space.rotation ?? 0) + 90), -1);
  return {
    ...place,
    rims: place.rims.filter(
      ({ normal }) => normal && (meets(space.depth, needs) || Math.abs(dot(normal, front)) > 0.5),
    ),
  };
}
