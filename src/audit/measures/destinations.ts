import { approachOf, type Item, nameOf } from "../../plan/item.ts";
import { byId, itemsOf } from "../../plan/plan.ts";
import { remembered } from "../../plan/remembered.ts";
import { type Place, placeOf, seatPlace } from "../../routes/place.ts";
import type { Survey } from "../survey.ts";
import { amenityPlace, spacePlace } from "./amenities.ts";

export interface Destination {
  /** An item's or a guest's. */
  id: string;
  /** Never a guest's name: that they use a wheelchair is their own business. */
  name: string;
  place: Place;
}

/** Everything that people sit or stand at. */
export const occupiedPlaces = ({ site }: Survey): Destination[] =>
  site.items.filter(approachOf).map((item) => ({ id: item.id, name: nameOf(item), place: placeOf(site, item) }));

/** Stations, accessible tables, places kept for wheelchairs and the pack's amenities; then seated wheelchair users. */
export function wheelchairDestinations(survey: Survey): Destination[] {
  const { site, plan, pack } = survey;
  const stationed = new Set(itemsOf(site, "station").map(({ attachedTo }) => attachedTo));
  const anySide = new Map<Item, Place>();
  const whole = (item: Item): Place => remembered(anySide, item, () => placeOf(site, item));
  const atSeat = (id: string, table: Item, seat: number | undefined): Destination => {
    const place = seat === undefined ? undefined : seatPlace(site, table, seat);
    return {
      id,
      name: `${place ? `seat ${seat}` : "a wheelchair place"} at ${nameOf(table)}`,
      place: place ?? whole(table),
    };
  };
  const placeFor = (item: Item): Place | undefined => {
    if (item.type === "station" || (item.type === "table" && item.accessible)) return whole(item);
    if (item.type === "fixture" && item.role === "wheelchair-space") return spacePlace(survey, item);
    return pack.amenities ? amenityPlace(survey, item, stationed) : undefined;
  };
  const destinations: Destination[] = [];
  for (const item of site.items) {
    const kept = item.type === "table" ? [...new Set(item.wheelchairSeats)].sort((a, b) => a - b) : [];
    const place = kept.length > 0 ? undefined : placeFor(item);
    if (place) destinations.push({ id: item.id, name: nameOf(item), place });
    for (const seat of kept) destinations.push(atSeat(item.id, item, seat));
  }
  for (const { id, table = "", seat } of (plan.guests ?? []).filter(({ wheelchair }) => wheelchair).sort(byId)) {
    const item = site.item.get(table);
    if (item) destinations.push(atSeat(id, item, seat));
  }
  return destinations;
}
