import { boxOf } from "../../geometry/box.ts";
import { norm, type Point } from "../../geometry/point.ts";
import { seatCountOf } from "../../plan/item.ts";
import type { Table } from "../../plan/items/table.ts";
import { itemsOf } from "../../plan/plan.ts";
import { companions, wheelchairSpaces } from "../measures/companions.ts";
import { seatCounts } from "../packs.ts";
import type { Evidence } from "../rule.ts";
import { needed, type Survey } from "../survey.ts";
import { counted } from "../words.ts";

/** Places are spread through the room when they span this share of the tables' own span. */
const SPREAD = 1 / 3;

function span(tables: Table[]): number {
  const points = tables.map(({ x, y }): Point => [x, y]);
  const { minX, minY, maxX, maxY } = boxOf(points);
  return norm(maxX - minX, maxY - minY);
}

export function* wheelchairPlaces(survey: Survey): Generator<Evidence> {
  const { site, plan } = survey;
  const rule = needed(survey.pack.wheelchairPlaces, "wheelchair places");
  const seats = seatCounts(plan);
  const tables = itemsOf(site, "table").filter((table) => seatCountOf(table) > 0);
  const users = new Map<string | undefined, number>();
  for (const { wheelchair, table } of plan.guests ?? []) if (wheelchair) users.set(table, (users.get(table) ?? 0) + 1);
  const placesAt = (table: Table): number => {
    const places = Math.max(
      site.wheelchairSeats.get(table.id)?.length ?? 0,
      users.get(table.id) ?? 0,
      table.accessible ? 1 : 0,
    );
    return Math.min(places, rule.pooled ? Math.floor(seatCountOf(table) / 2) : seatCountOf(table));
  };
  const atTables = tables.reduce((sum, table) => sum + placesAt(table), 0);
  const spaces = wheelchairSpaces(survey);
  const binds = (type: "table" | "chairs"): boolean =>
    rule.bindsLooseFurniture || itemsOf(site, type).some(({ fixed }) => fixed);
  const shortfall = (
    key: string,
    among: number,
    has: number,
    needs: number,
    binding: boolean,
    how: string,
  ): Evidence[] =>
    among === 0 || has >= needs
      ? []
      : [
          {
            key,
            level: binding ? "fail" : "advice",
            message: `${counted(among, "seat")} ${binding ? "need" : "should have"} ${counted(needs, "wheelchair place")}, and the plan has ${has}. ${how}`,
            items: [],
          },
        ];

  if (rule.pooled) {
    const among = seats.atTables + seats.inRows;
    const how =
      "Keep seats at tables for wheelchairs, or add wheelchair spaces, each with a companion's seat beside it.";
    yield* shortfall("count", among, atTables + survey.take(companions).size, rule.atTables(among), true, how);
    return;
  }
  const needs = rule.atTables(seats.atTables);
  yield* shortfall(
    "tables",
    seats.atTables,
    atTables,
    needs,
    binds("table"),
    "Keep more seats at tables for wheelchairs.",
  );
  yield* shortfall(
    "rows",
    seats.inRows,
    spaces.length,
    rule.inRows(seats.inRows),
    binds("chairs"),
    "Add wheelchair spaces to the rows.",
  );
  const serving = tables.filter((table) => placesAt(table) > 0);
  if (needs > 1 && atTables >= needs && span(serving) < SPREAD * span(tables)) {
    const message = "The wheelchair places are all in one part of the room. They should be spread through it.";
    yield { key: "spread", level: binds("table") ? "review" : "advice", message, items: serving.map(({ id }) => id) };
  }
}
