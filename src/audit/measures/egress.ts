import type { Point } from "../../geometry/point.ts";
import type { Portal } from "../../routes/network.ts";
import type { Place } from "../../routes/place.ts";
import type { Reach } from "../../routes/reach.ts";
import type { Router } from "../../routes/router.ts";
import { doorFault, type Traveller } from "../../routes/traveller.ts";
import type { Survey } from "../survey.ts";

export const walker = ({ limits }: Survey): Traveller => ({
  mode: "foot",
  doorWidth: limits["exit-width"] ?? limits["aisle-width"] ?? 0,
});

export const hasWayOut = (survey: Survey): boolean =>
  [...survey.site.doorways.values()].some((doorway) => doorway.door.exit && !doorFault(doorway, walker(survey)));

/** How someone on foot gets from anywhere to an exit. */
export interface Egress {
  router: Router;
  /** Those that are open and wide enough. */
  exits: Portal[];
  reach: Reach;
}

export function egress(survey: Survey): Egress {
  const router = survey.router(walker(survey));
  const marked = [...router.portals.values()].filter(({ doorway }) => doorway.door.exit);
  return {
    router,
    exits: marked.filter(({ usable }) => usable),
    reach: router.reach(marked.map(({ place }) => place)),
  };
}

/** Somewhere that a walk is measured to. */
export interface End {
  place: Place;
  at: Point;
  /** Added to the walk: the distance that remains past it. */
  beyond: number;
}

export const endAt = (point: Point, beyond = 0): End => ({ place: { point }, at: point, beyond });

export const endInDoor = ({ place, doorway }: Portal, beyond = 0): End => ({ place, at: doorway.centre, beyond });
