import type { Passage, Portal, Reach } from "../routes/reach.ts";
import { passable, type Route, routeOf } from "../routes/route.ts";
import type { Router } from "../routes/router.ts";
import { doorFault, type Traveller } from "../routes/traveller.ts";
import { type CutOff, cutOffEvidence, groupByPinch } from "./cut-off.ts";
import { type Destination, wheelchairDestinations } from "./destinations.ts";
import type { Evidence } from "./rule.ts";
import type { Survey } from "./survey.ts";

export const wheelchair = ({ limits }: Survey): Traveller => ({ mode: "wheels", doorWidth: limits["door-width"] });

/** How a wheelchair gets in from the entrances to everywhere that it must go. */
export interface Access {
  router: Router;
  entrances: Portal[];
  reach: Reach;
  ways: (Destination & Passage)[];
  cutOff: CutOff[];
}

export function wheelchairAccess(survey: Survey): Access {
  const required = survey.limits["route-width"];
  const router = survey.router(wheelchair(survey));
  const entrances = [...router.portals.values()].filter(({ doorway }) => doorway.door.entrance);
  const reach = router.reach(entrances.map(({ place }) => place));
  const ways = survey
    .take(wheelchairDestinations)
    .map((destination) => ({ ...destination, ...reach.to(destination.place, required) }));
  return {
    router,
    entrances,
    reach,
    ways,
    cutOff: groupByPinch(
      reach,
      ways.filter(({ width }) => !passable(width, required)),
    ),
  };
}

/** One route for each destination, from the nearest entrance that works. */
export function wheelchairRoutes(survey: Survey): Route[] {
  if (survey.take(wheelchairDestinations).length === 0) return [];
  const required = survey.limits["route-width"];
  const { router, entrances, ways } = survey.take(wheelchairAccess);
  const starts = entrances.filter(({ usable }) => usable).map(({ place }) => place);
  const paths = router.paths(
    starts,
    ways.filter(({ width }) => passable(width, required)).map(({ place }) => place),
    required,
  );
  return ways.map(({ id, place, width }) =>
    routeOf(paths.get(place)?.from.owner ?? starts[0]?.owner ?? null, id, width, paths.get(place)),
  );
}

export const hasWayIn = (survey: Survey): boolean =>
  [...survey.site.doorways.values()].some(
    (doorway) => doorway.door.entrance && !doorFault(doorway, wheelchair(survey)),
  );

/** What stops a wheelchair: doors that are too narrow, or else everything but those. */
export function obstructions(survey: Survey, narrowDoors: boolean): Evidence[] {
  if (survey.take(wheelchairDestinations).length === 0) return [];
  const traveller = wheelchair(survey);
  return survey
    .take(wheelchairAccess)
    .cutOff.filter(
      ({ pinch: { door } }) => narrowDoors === (door !== undefined && doorFault(door, traveller) === "narrow"),
    )
    .map((cutOff) =>
      cutOffEvidence(
        survey,
        cutOff,
        traveller,
        survey.limits["route-width"],
        (names) => `A wheelchair cannot get to ${names}.`,
      ),
    );
}
