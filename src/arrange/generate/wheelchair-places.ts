import { waysIn } from "../../audit/measures/access.ts";
import { seatCounts } from "../../audit/packs.ts";
import { Survey } from "../../audit/survey.ts";
import { wheelchairSeats } from "../../audit/wheelchair-seats.ts";
import { distance } from "../../geometry/point.ts";
import type { Item } from "../../plan/item.ts";
import type { Table } from "../../plan/items/table.ts";
import { indexById, itemsOf, type Plan } from "../../plan/plan.ts";
import { highest } from "./frame.ts";
import type { Judge } from "./judge.ts";
import { isWheelchairSpace } from "./region.ts";

/** Under a pack that sets no number: one place in a hundred, and two from 50 seats. */
const ownCount = (seats: number): number => Math.max(Math.ceil(seats / 100), seats >= 50 ? 2 : 0);

/** Times that seats which turn out to block a way are given up for others. */
const MOST_TRIES = 4;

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
  const tables = itemsOf(plan, "table").filter(({ id, seats }) => ids.has(id) && seats);
  const open = count > 0 && tables.length > 0 ? wheelchairSeats(survey) : new Map<string, number[]>();
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const kept = indexById(spreadOver(tables, open, count, tries === MOST_TRIES - 1));
    const tried = { ...plan, items: plan.items.map((item) => kept.get(item.id) ?? item) };
    const faults = judge.faults(
      kept.size > 0 ? new Survey(tried) : survey,
      waysIn(survey).length > 0 ? undefined : "wheelchair-places",
    );
    if (faults.length === 0) return tried;
    if (kept.size === 0) return undefined;
    const named = faults.flatMap(({ items, affects }) => (items.some((id) => kept.has(id)) ? items : affects));
    const culprits = named.flatMap((id) => kept.get(id) ?? []);
    for (const { id, wheelchairSeats: seats = [] } of culprits.length > 0 ? culprits : kept.values()) {
      const left = (open.get(id) ?? []).filter((seat) => !seats.includes(seat));
      if (left.length > 0 || tries < MOST_TRIES - 2) open.set(id, left);
    }
  }
  return undefined;
}

/** One place to a table before any has two. With `anySeat` a table is only marked as one that a wheelchair must reach. */
function spreadOver(tables: Table[], open: Map<string, number[]>, count: number, anySeat: boolean): Table[] {
  const taken = new Map<Table, number[]>();
  const nextSeat = (table: Table): number | undefined => {
    const own = taken.get(table) ?? [];
    // A wheelchair is wider than a chair, and has a companion beside it.
    const isApart = (seat: number): boolean =>
      own.every((other) => ![0, 1, (table.seats ?? 0) - 1].includes(Math.abs(seat - other)));
    return anySeat && own.length > 0 ? undefined : open.get(table.id)?.find(isApart);
  };
  const remoteness = (table: Table): number =>
    Math.min(1e6, ...[...taken.keys()].map(({ x, y }) => distance([x, y], [table.x, table.y]))) -
    (taken.get(table)?.length ?? 0);
  for (let placed = 0; placed < count; placed++) {
    const free = tables.filter((table) => nextSeat(table) && !table.accessible);
    if (free.length === 0) break;
    const table = highest(free, remoteness);
    taken.set(table, [...(taken.get(table) ?? []), nextSeat(table) as number]);
  }
  return [...taken].map(([table, seats]) => ({
    ...table,
    accessible: true,
    ...(!anySeat && { wheelchairSeats: seats.sort((a, b) => a - b) }),
  }));
}
