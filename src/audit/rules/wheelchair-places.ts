import type { Point } from "../../geometry/point.ts";
import { groupsOf } from "../../plan/groups.ts";
import { seatCountOf, seatsAmong } from "../../plan/item.ts";
import type { Chairs } from "../../plan/items/chairs.ts";
import type { Table } from "../../plan/items/table.ts";
import { itemsOf } from "../../plan/plan.ts";
import { companions, wheelchairSpaces } from "../measures/companions.ts";
import { diagonalOf } from "../measures/spread.ts";
import type { Evidence } from "../rule.ts";
import { needed, type Survey } from "../survey.ts";
import { counted } from "../words.ts";

/** Places are spread through the room when they span this share of the tables' own span. */
const SPREAD = 1 / 3;

const spanOf = (tables: Table[]): number => diagonalOf(tables.map(({ x, y }): Point => [x, y]));

/** There are enough wheelchair places for the seats, and those at tables are spread through the room. */
export function* wheelchairPlaces(survey: Survey): Generator<Evidence> {
  const rule = needed(survey.pack.wheelchairPlaces, "wheelchair places");
  const tables = itemsOf(survey.site, "table").filter((table) => seatCountOf(table) > 0);
  const blocks = itemsOf(survey.site, "chairs");
  const placesAt = placesAtTables(survey);
  const atTables = tables.reduce((sum, table) => sum + placesAt(table), 0);
  if (rule.pooled) {
    const how =
      "Keep seats at tables for wheelchairs, or add wheelchair spaces, each with a companion's seat beside it.";
    yield* shortfall(
      survey,
      "count",
      [...tables, ...blocks],
      atTables + survey.take(companions).size,
      rule.atTables,
      how,
    );
    return;
  }
  yield* shortfall(survey, "tables", tables, atTables, rule.atTables, "Keep more seats at tables for wheelchairs.");
  const spaces = wheelchairSpaces(survey).length;
  yield* shortfall(survey, "rows", blocks, spaces, rule.inRows, "Add wheelchair spaces to the rows.");

  const needs = rule.atTables(seatsAmong(tables));
  const serving = tables.filter((table) => placesAt(table) > 0);
  if (needs > 1 && atTables >= needs && spanOf(serving) < SPREAD * spanOf(tables)) {
    const message = "The wheelchair places are all in one part of the room. They should be spread through it.";
    const level = tables.some(({ fixed }) => fixed) ? "review" : "advice";
    yield { key: "spread", level, message, items: serving.map(({ id }) => id) };
  }
}

/** Seats kept for or taken by a wheelchair; one at an accessible table. Under a pooled count each needs a companion. */
function placesAtTables({ site, plan, pack }: Survey): (table: Table) => number {
  const users = groupsOf(plan.guests ?? [], ({ wheelchair, table }) => (wheelchair ? table : undefined));
  return (table) => {
    const kept = site.wheelchairSeats.get(table.id)?.length ?? 0;
    const places = Math.max(kept, users.get(table.id)?.length ?? 0, table.accessible ? 1 : 0);
    return Math.min(places, Math.floor(seatCountOf(table) / (pack.wheelchairPlaces?.pooled ? 2 : 1)));
  };
}

/** Too few places for the seats that the count binds is a failure. Too few for all the seats is advice. */
function shortfall(
  { pack }: Survey,
  key: string,
  furniture: (Table | Chairs)[],
  has: number,
  needsFor: (seats: number) => number,
  how: string,
): Evidence[] {
  const isShort = (seats: number): boolean => seats > 0 && has < needsFor(seats);
  const all = seatsAmong(furniture);
  const bound = pack.wheelchairPlaces?.bindsLooseFurniture ? all : seatsAmong(furniture.filter(({ fixed }) => fixed));
  if (!isShort(all)) return [];
  const [level, seats, verb] = isShort(bound)
    ? (["fail", bound, "need"] as const)
    : (["advice", all, "should have"] as const);
  const message = `${counted(seats, seats < all ? "fixed seat" : "seat")} ${verb} ${counted(needsFor(seats), "wheelchair place")}, and the plan has ${has}. ${how}`;
  return [{ key, level, message, items: [] }];
}
