import { waysIn, wheelchairAccess } from "../../audit/measures/access.ts";
import { seatCounts } from "../../audit/packs.ts";
import { Survey } from "../../audit/survey.ts";
import { wheelchairSeats } from "../../audit/wheelchair-seats.ts";
import { leastPassing } from "../../geometry/length.ts";
import { distance } from "../../geometry/point.ts";
import type { Item } from "../../plan/item.ts";
import { isWheelchairSpace } from "../../plan/item.ts";
import type { Table } from "../../plan/items/table.ts";
import { indexById, itemsOf, type Plan } from "../../plan/plan.ts";
import { placeOf } from "../../routes/place.ts";
import { highest } from "./frame.ts";
import type { Judge } from "./judge.ts";

/** Under a pack that sets no number: one place in a hundred, and two from 50 seats. */
const ownCount = (seats: number): number => Math.max(Math.ceil(seats / 100), seats >= 50 ? 2 : 0);

/** Times that seats which turn out to block a way are given up for others. */
const MOST_TRIES = 3;

export const wheelchairPlacesAmong = (items: Item[]): number =>
  items.reduce(
    (sum, item) =>
      sum +
      Number(item.type === "table" ? (item.wheelchairSeats?.length ?? item.accessible ?? 0) : isWheelchairSpace(item)),
    0,
  );

/** How many more wheelchair places the pack wants once a plan has more seats. None while no wheelchair can get in. */
export function placesWanted(survey: Survey, seats: number, kind: "atTables" | "inRows"): number {
  const { plan, pack } = survey;
  if (waysIn(survey).length === 0) return 0;
  const counts = seatCounts(plan);
  const rule = pack.wheelchairPlaces;
  const isApart = rule && !rule.pooled;
  const among = seats + (isApart ? counts[kind] : counts.atTables + counts.inRows);
  const serving = plan.items.filter((item) => !isApart || (item.type === "table") === (kind === "atTables"));
  return Math.max(0, (rule?.[kind](among) ?? ownCount(among)) - wheelchairPlacesAmong(serving));
}

/**
 * The plan with up to `count` seats of these tables kept for wheelchairs, spread through the room, each one reachable
 * and in nobody's way. Undefined if no choice passes.
 */
export function withWheelchairPlaces(survey: Survey, ids: Set<string>, count: number, judge: Judge): Plan | undefined {
  const { plan } = survey;
  const hasWayIn = waysIn(survey).length > 0;
  const tables = itemsOf(plan, "table").filter(({ id, seats, accessible }) => ids.has(id) && seats && !accessible);
  const withTables = (changed: Table[]): Plan => {
    const byId = indexById<Item>(changed);
    return { ...plan, items: plan.items.map((item) => byId.get(item.id) ?? item) };
  };
  if (count > 0 && tables.length > 0 && hasWayIn) {
    const open = wheelchairSeats(survey);
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const kept = spreadOver(tables, open, count);
      const faults = kept.length > 0 ? judge.faults(new Survey(withTables(kept))) : undefined;
      if (faults?.length === 0) return withTables(kept);
      if (!faults || faults[0].rule === "wheelchair-places") break;
      const culprits = kept.filter(({ id }) => faults.some(({ items }) => items.includes(id)));
      for (const { id, wheelchairSeats: seats = [] } of culprits.length > 0 ? culprits : kept) {
        open.set(id, open.get(id)?.filter((seat) => !seats.includes(seat)) ?? []);
      }
    }
    // Where no one seat will do, a table is still a place if a wheelchair can get to some side of it.
    const { reach } = survey.take(wheelchairAccess);
    const reached = tables.filter((table) =>
      reach.admits(placeOf(survey.site, table), leastPassing(survey.limits["route-width"])),
    );
    const anySeat = spreadOver(reached, new Map(reached.map(({ id }) => [id, [1]])), count);
    const marked = withTables(anySeat.map(({ wheelchairSeats: _seats, ...table }) => table));
    if (anySeat.length > 0 && judge.faults(new Survey(marked)).length === 0) return marked;
  }
  return judge.faults(survey, hasWayIn ? undefined : "wheelchair-places").length === 0 ? plan : undefined;
}

/** Keeps `count` of the `open` seats: one to a table before any has two, each as far as can be from the rest. */
function spreadOver(tables: Table[], open: Map<string, number[]>, count: number): Table[] {
  const taken = new Map<Table, number[]>();
  const nextSeat = (table: Table): number | undefined => {
    // A wheelchair is wider than a chair, and has a companion beside it.
    const tooClose = [0, 1, (table.seats ?? 0) - 1];
    return open
      .get(table.id)
      ?.find((seat) => !taken.get(table)?.some((other) => tooClose.includes(Math.abs(seat - other))));
  };
  const remoteness = new Map(tables.map((table) => [table, Number.MAX_SAFE_INTEGER]));
  for (let placed = 0; placed < count; placed++) {
    const free = tables.filter(nextSeat);
    if (free.length === 0) break;
    const table = highest(free, (one) => (remoteness.get(one) ?? 0) - (taken.get(one)?.length ?? 0));
    taken.set(table, [...(taken.get(table) ?? []), nextSeat(table) as number]);
    for (const [other, far] of remoteness)
      remoteness.set(other, Math.min(far, distance([other.x, other.y], [table.x, table.y])));
  }
  return [...taken].map(([table, seats]) => ({
    ...table,
    accessible: true,
    wheelchairSeats: seats.sort((a, b) => a - b),
  }));
}
