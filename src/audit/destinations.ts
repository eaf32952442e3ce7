import { approachOf, type Item, nameOf } from "../plan/item.ts";
import { byId } from "../plan/plan.ts";
import { type Place, placeOf, seatPlace } from "../routes/place.ts";
import type { Survey } from "./survey.ts";

export interface Destination {
  /** A station's, table's or guest's. */
  id: string;
  /** Never a guest's name: that they use a wheelchair is their own business. */
  name: string;
  place: Place;
}

const destinationOf = (survey: Survey, item: Item): Destination => ({
  id: item.id,
  name: nameOf(item),
  place: placeOf(survey.site, item),
});

/** Everything that people sit or stand at. */
export const occupiedPlaces = (survey: Survey): Destination[] =>
  survey.site.items.filter(approachOf).map((item) => destinationOf(survey, item));

/** Stations, accessible tables, then the places of seated wheelchair users. */
export function wheelchairDestinations(survey: Survey): Destination[] {
  const { site, plan } = survey;
  const items = site.items
    .filter((item) => item.type === "station" || (item.type === "table" && item.accessible))
    .map((item) => destinationOf(survey, item));
  const tables = new Map(items.map(({ id, place }) => [id, place]));
  const users = (plan.guests ?? []).filter(({ wheelchair }) => wheelchair).sort(byId);
  const guests = users.flatMap(({ id, table: tableId = "", seat }): Destination[] => {
    const table = site.item.get(tableId);
    if (!table) return [];
    const anySide = tables.get(tableId) ?? placeOf(site, table);
    tables.set(tableId, anySide);
    const atSeat = seat === undefined ? undefined : seatPlace(site, table, seat);
    return [
      { id, name: `${atSeat ? `seat ${seat}` : "a wheelchair place"} at ${nameOf(table)}`, place: atSeat ?? anySide },
    ];
  });
  return [...items, ...guests];
}
