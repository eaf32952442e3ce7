import { counted, listed } from "../../audit/words.ts";
import { checked } from "../../plan/input-error.ts";
import { type Item, nameOf, seatCountOf } from "../../plan/item.ts";
import type { Table } from "../../plan/items/table.ts";
import { changesTo, diff } from "../../plan/patch.ts";
import { indexById, itemsOf, type Plan } from "../../plan/plan.ts";
import { FinishedPlan } from "./finished-plan.ts";
import { Furniture } from "./furniture.ts";
import { judged, type Layout } from "./layout.ts";
import { inventory, NO_MORE } from "./notes.ts";
import { placesAmong, regionOf } from "./region.ts";
import { type MoreSeatsRequest, moreSeatsRequestSchema, type Progress } from "./request.ts";

/** So few are better off at other people's tables than at one of their own. */
const FEW = 3;

/**
 * Fits more seats into a finished plan: on free floor, then as extra chairs at tables that can take them, and only then
 * by moving things. Nothing is taken out or renumbered, and no guest changes table.
 */
export function addSeats(plan: Plan, input: MoreSeatsRequest, progress?: Progress): Layout {
  const { seats, zone } = checked(moreSeatsRequestSchema, input, "The request");
  const finished = new FinishedPlan(plan, regionOf(plan, zone));
  if (finished.fellows.length === 0) {
    return judged(plan, undefined, {
      people: 0,
      title: "More seats",
      notes: ["There are no seats here to add to. Lay out the room first."],
    });
  }
  const limits = { exits: finished.judge.crowdLimit(), chairs: new Furniture(plan).chairs };
  const goal = Math.min(seats, limits.exits, limits.chairs);
  const added = (): number => placesAmong(finished.plan.items) - placesAmong(plan.items);
  for (let hasFloor = true; added() < goal; progress?.(added() / goal)) {
    const left = goal - added();
    if (left <= FEW && finished.squeeze(left)) continue;
    hasFloor &&= finished.addBeside(left);
    if (!hasFloor && !finished.squeeze(left) && !finished.addByMoving(left)) break;
  }
  evenOut(finished, plan);

  const people = added();
  const cause =
    people >= limits.exits
      ? NO_MORE.exits
      : people >= limits.chairs
        ? NO_MORE.chairs
        : "No way was found to fit more, within the stock, and pass the checks.";
  const shortfall = people === seats ? [] : [people > 0 ? `Only ${people} of the ${seats} fit. ${cause}` : cause];
  return judged(plan, people > 0 ? finished.plan : undefined, {
    people,
    wanted: seats,
    title: people > 0 ? counted(people, "more seat") : "More seats",
    notes: [...shortfall, ...(people > 0 ? whatChanges(plan, finished.plan) : [])],
  });
}

/** Two new tables of 7 are better company than one of 10 and one of 4. */
function evenOut(finished: FinishedPlan, before: Plan): void {
  const old = indexById(before.items);
  const tables = itemsOf(finished.plan, "table").filter(({ id }) => !old.has(id));
  const shared = tables.map((table, i) => withSeats(table, Math.ceil((placesAmong(tables) - i) / tables.length)));
  if (tables.length > 1) finished.change(shared);
}

/** Its wheelchair places stay on the side that they were, where a route reached them. */
function withSeats(table: Table, seats: number): Table {
  const places = table.wheelchairSeats?.map(
    (seat) => (Math.round(((seat - 1) * seats) / seatCountOf(table)) % seats) + 1,
  );
  return { ...table, seats, ...(places && { wheelchairSeats: [...new Set(places)] }) };
}

function whatChanges(before: Plan, after: Plan): string[] {
  const [added, fuller, moved]: Item[][] = [[], [], []];
  for (const { before: was, after: now } of changesTo(diff(before, after), "items")) {
    if (!now || !("x" in now)) continue;
    if (!was) added.push(now);
    if (was && seatCountOf(now) > seatCountOf(was)) fuller.push(now);
    if (was && "x" in was && (was.x !== now.x || was.y !== now.y || was.rotation !== now.rotation)) moved.push(now);
  }
  return [
    ...(added.length > 0 ? [`New: ${inventory(added, before.units)}.`] : []),
    ...(fuller.length > 0 ? [`Extra chairs at ${listed(fuller.map(nameOf))}.`] : []),
    moved.length > 0
      ? `To make room, ${listed(moved.map(nameOf))} ${moved.length === 1 ? "moves" : "move"}.`
      : "Nothing moves.",
  ];
}
