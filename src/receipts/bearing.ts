import { PACKS, seatCounts } from "../audit/packs.ts";
import type { Item } from "../plan/item.ts";
import { type Change, diff, type Patch, same } from "../plan/patch.ts";
import type { Guest } from "../plan/people.ts";
import { landmarksOf, tagsUsedBy } from "../plan/people.ts";
import type { Plan } from "../plan/plan.ts";
import { journeyStops, mostSeatsIn } from "../plan/plan.ts";
import type { Part } from "./receipt.ts";
import { wheelchairPlaces } from "./without-people.ts";

/** Whether a change between two plans could affect the checks of one part. */
type Bearing = (before: Plan, after: Plan) => (change: Change) => boolean;

const without = (record: object | undefined, fields: string[]): object =>
  Object.fromEntries(Object.entries(record ?? {}).filter(([field]) => !fields.includes(field)));

/** Fields are named for not mattering, so that one which is added to the plan matters until someone says otherwise. */
const differsBeyond = ({ before, after }: Change, ...idle: string[]): boolean =>
  !same(without(before as object, idle), without(after as object, idle));

const NOT_THE_ROOM = ["name", "units", "underlay", "guests", "rules", "rota", "workers", "shifts", "assignments"];

/** `stops` are those of the journeys, for which even a note marks a place. */
function altersRoom(change: Change, stops: Set<string>): boolean {
  if (change.of === "items") {
    // An id can pass from a note to another kind of item.
    const isMereNote =
      !stops.has(change.id) && [change.before, change.after].every((item) => !item || item.type === "note");
    return !isMereNote && differsBeyond(change, "label", "locked", "number", "text");
  }
  if (change.of !== "plan" || NOT_THE_ROOM.includes(change.id)) return false;
  if (change.id === "room") return differsBeyond(change, "locked");
  if (change.id === "venue") return differsBeyond(change, "stock");
  if (change.id !== "journeys") return true;
  const [were, are] = [change.before, change.after].map((list = []) => list.map((each) => without(each, ["label"])));
  return !same(were, are);
}

/** Guests count towards the occupant load only once they outnumber the seats. */
function headcount(plan: Plan): number {
  const { atTables, inRows } = seatCounts(plan);
  return PACKS[plan.pack].escape ? Math.max(0, (plan.guests?.length ?? 0) - atTables - inRows) : 0;
}

const layout: Bearing = (before, after) => {
  const placesDiffer = !same(wheelchairPlaces(before.guests), wheelchairPlaces(after.guests));
  const crowdDiffers = headcount(before) !== headcount(after);
  const stops = journeyStops(after);
  return (change) => {
    if (change.of !== "guests") return altersRoom(change, stops);
    const [was, is] = [change.before, change.after].map((guest) => wheelchairPlaces(guest && [guest]));
    return (placesDiffer && !same(was, is)) || (crowdDiffers && !(change.before && change.after));
  };
};

const seating: Bearing = (before, after) => {
  const rules = [before, after].flatMap((plan) => plan.rules ?? []);
  const taken = new Set([before, after].flatMap(({ guests = [] }) => guests.map(({ table }) => table)));
  const landmarks = landmarksOf(rules);
  const measures = rules.some((rule) => "distance" in rule);
  const adjoins = rules.some(({ type }) => type === "next-to");
  const tags = [...new Set(rules.flatMap(tagsUsedBy))];
  // Such a rule allows as few tables as the largest would take, even if nobody sits there.
  const sizesClusters =
    rules.some((rule) => rule.type === "cluster" && !rule.maxTables) && mostSeatsIn(before) !== mostSeatsIn(after);

  const placeOf = (guest?: Guest): unknown =>
    guest && [
      guest.table,
      guest.seat,
      guest.wheelchair ?? false,
      guest.rsvp === "declined",
      tags.map((tag) => guest.tags?.[tag]),
    ];
  const chairsOf = (item?: Item): unknown =>
    item?.type === "table" &&
    (adjoins ? without(item, ["x", "y", "rotation", "label", "locked", "number", "accessible"]) : item.seats);

  return (change) => {
    if (change.of === "guests") return !same(placeOf(change.before), placeOf(change.after));
    if (change.of === "rules") return differsBeyond(change, "note");
    // These set the depth of a chair, from which distances are measured.
    if (change.of === "plan") return measures && (change.id === "pack" || change.id === "limits");
    if (change.of !== "items") return false;
    const isMeasured = landmarks.has(change.id) || (measures && taken.has(change.id));
    if (isMeasured) return differsBeyond(change, "label", "locked", "number", "text");
    return (sizesClusters || taken.has(change.id)) && !same(chairsOf(change.before), chairsOf(change.after));
  };
};

const rota: Bearing = () => (change) => {
  if (change.of === "plan") return change.id === "rota";
  if (change.of === "workers") return differsBeyond(change, "name", "email", "notes");
  return (change.of === "shifts" || change.of === "assignments") && differsBeyond(change, "pinned");
};

const BEARINGS: Record<Part, Bearing> = { layout, seating, rota };

/** The changes between two plans that could affect the checks of a part. A changed meal affects none. */
export const changesAffecting = (part: Part, before: Plan, after: Plan): Patch =>
  diff(before, after).filter(BEARINGS[part](before, after));
