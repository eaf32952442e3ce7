import { waysIn, wheelchairAccess } from "../measures/access.ts";
import { wheelchairDestinations } from "../measures/destinations.ts";
import { WheelchairWays, wheelchairRouter } from "../measures/wheelchair-ways.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";

/** Wherever a wheelchair gets in to, it must get out from. */
export function stepFreeExit(survey: Survey): Evidence[] {
  if (waysIn(survey).every(({ door }) => door.exit)) return [];
  const exits = [...survey.take(wheelchairRouter).portals.values()].filter(({ doorway }) => doorway.door.exit);
  if (!exits.some(({ usable }) => usable)) {
    const message = `The room has no open, step-free exit of ${survey.length(survey.limits["door-width"])}, so a wheelchair cannot get out.`;
    const affects = survey.take(wheelchairDestinations).map(({ id }) => id);
    return [
      {
        key: "none",
        message,
        items: exits.map(({ doorway }) => doorway.door.id),
        affects,
        at: exits[0]?.doorway.centre,
      },
    ];
  }
  const reached = survey.take(wheelchairAccess).ways.filter(({ pinches }) => pinches);
  return new WheelchairWays(
    survey,
    exits.map(({ place }) => place),
    reached,
  ).evidence((names) => `A wheelchair at ${names} cannot get to a step-free exit.`);
}
