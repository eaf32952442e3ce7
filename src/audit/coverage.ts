import { wheelchairDestinations } from "./measures/destinations.ts";
import type { Survey } from "./survey.ts";
import { counted } from "./words.ts";

/** What a verdict on this plan does not speak for. It names nobody, so it can go on a receipt. */
export function notCovered(survey: Survey): string[] {
  const { plan, pack } = survey;
  const waiting = (plan.guests ?? []).filter(({ table }) => !table).length;
  const hasDestination = survey.take(wheelchairDestinations).length > 0;
  return [
    ...(hasDestination ? [] : ["Wheelchair routes: the plan has no station, accessible table or wheelchair place."]),
    ...(waiting > 0 ? [`The seating of ${counted(waiting, "guest")} with no table yet.`] : []),
    ...(plan.journeys?.some(({ width }) => width)
      ? ["Whether something long, such as a stretcher, can turn its corners."]
      : []),
    ...pack.notChecked,
  ];
}
