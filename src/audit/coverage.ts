import { isInOutline } from "../plan/doorways.ts";
import { needsSeat } from "../plan/people.ts";
import type { Plan } from "../plan/plan.ts";
import { wheelchairDestinations } from "./measures/destinations.ts";
import type { Survey } from "./survey.ts";
import { counted } from "./words.ts";

/** What a verdict on this plan does not speak for. It names nobody, so it can go on a receipt. */
export function notCovered(survey: Survey): string[] {
  const { plan, pack } = survey;
  const hasDestination = survey.take(wheelchairDestinations).length > 0;
  return [
    ...(hasDestination ? [] : ["Wheelchair routes: the plan has no station, accessible table or wheelchair place."]),
    ...seatingNotCovered(plan),
    ...(plan.journeys?.some(({ width }) => width)
      ? ["Whether something long, such as a stretcher, can turn its corners."]
      : []),
    ...(plan.journeys?.some(({ stops }) => stops.length < 2) ? ["A journey that has fewer than two stops."] : []),
    ...escapeNotCovered(survey),
    ...pack.notChecked,
  ];
}

export function seatingNotCovered({ guests = [] }: Plan): string[] {
  const waiting = guests.filter((guest) => !guest.table && needsSeat(guest)).length;
  return waiting > 0 ? [`The seating of ${counted(waiting, "guest")} with no table yet.`] : [];
}

function escapeNotCovered({ pack, site }: Survey): string[] {
  if (!pack.escape) return [];
  const open = [...site.doorways.values()].filter(({ door }) => !door.closed);
  const endsAtDoor = !pack.escape.travelEndsAtDoor && open.some(({ door }) => door.exit && door.onward === undefined);
  const hasInnerRoom = open.some((doorway) => !doorway.door.exit && !isInOutline(doorway));
  return [
    ...(endsAtDoor ? ["The way on from an exit that has no onward distance: it is taken to open to the outside."] : []),
    ...(hasInnerRoom ? ["People who stand in an inner room: its doors are checked for its seats alone."] : []),
  ];
}
