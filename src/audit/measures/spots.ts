import type { Item } from "../../plan/item.ts";
import type { Place } from "../../routes/place.ts";
import { allRims, lengthOf, middleOf, type Rim } from "../../routes/rim.ts";
import { radiusFor } from "../../routes/router.ts";
import type { Survey } from "../survey.ts";
import { aisles, holdsSpot } from "./aisles.ts";
import { egress } from "./egress.ts";

/** Where someone steps out from the furniture on to open floor. */
export interface Spot {
  place: Place & { rims: [Rim] };
  onAisle: boolean;
  /** The whole stretch of edge round it that a walker can get to from an exit, and its length. None if they cannot. */
  stretch: { place: Place; length: number } | undefined;
}

export interface Surroundings {
  rims: Rim[];
  /** The parts of them that a walker can get to from an exit. */
  served: Rim[];
  at(rim: Rim): Spot;
}

/** Looks round one item just once, for all its spots. */
export function spotsRound(survey: Survey, item: Item): Surroundings {
  const network = survey.take(aisles);
  const { reach } = survey.take(egress);
  const floor = survey.site.floor("foot");
  const rims = allRims(survey.site.footprint(item)[0]);
  const radius = radiusFor(survey.limit("accessway"));
  const touchable = floor.touchable(rims, network.radius);
  const served = floor
    .touchable(rims, radius)
    .filter((part) => reach.widthAround(middleOf(part, radius)) >= 2 * radius);
  const stretches = served.map((part) => ({ place: { owner: item.id, rims: [part] }, length: lengthOf(part, radius) }));
  const at = (rim: Rim): Spot => ({
    place: { owner: item.id, rims: [rim] },
    onAisle: network.passes(rim, touchable),
    stretch: stretches[served.findIndex((part) => holdsSpot(part, rim))],
  });
  return { rims, served, at };
}
