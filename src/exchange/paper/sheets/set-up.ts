import { counted, listed } from "../../../audit/words.ts";
import { sceneOf } from "../../../drawing/scene.ts";
import { groupsOf } from "../../../plan/groups.ts";
import { type Item, nameOf, seatsAmong } from "../../../plan/item.ts";
import type { Guest } from "../../../plan/people.ts";
import type { Plan } from "../../../plan/plan.ts";
import { EXPORT_KINDS } from "../../export/kinds.ts";
import {
  expectedGuests,
  furnitureCounts,
  inListOrder,
  isSetOut,
  sizeOf,
  wheelchairPlacesAt,
} from "../../setting-out/furniture.ts";
import { tally } from "../../setting-out/tally.ts";
import type { Press } from "../edition.ts";
import { Flow, SOFT } from "../flow.ts";
import type { Page } from "../page.ts";
import { HOW_TO_MEASURE, Placing } from "../plan/placing.ts";
import { columnsInUse, putTable } from "../table.ts";
import { tableName } from "./seated.ts";

const SET_UP_TITLE = EXPORT_KINDS["set-up"].title;

export const itemName = (item: Item): string => (item.type === "table" ? tableName(item) : nameOf(item));

/** Lines that say what an item is, and what a table gets round it: what its guests need, and never who they are. */
export function whatOf(item: Item, { units }: Plan, sitting: Guest[] = []): string[] {
  if (item.type !== "table" || !item.seats) return [sizeOf(item, units)];
  const { seats, count } = wheelchairPlacesAt(item, sitting);
  const where = seats.length > 0 ? ` at seat ${listed(seats.map(String), seats.length)}` : "";
  return [
    `${sizeOf(item, units)}, ${counted(item.seats - count, "chair")}`,
    ...(count > 0 ? [counted(count, "wheelchair") + where] : []),
    ...tally(sitting.flatMap(({ needs = [] }) => needs)).map(([need, times]) => `${times} × ${need}`),
  ];
}

/** The drawing with its walls lettered, what to bring, and where each thing goes. */
export function setUpSheet(press: Press, plan: Plan): Page[] {
  const placing = new Placing(sceneOf(plan));
  const things = inListOrder(plan.items.filter(isSetOut));
  const sitting = groupsOf(expectedGuests(plan), ({ table }) => table);
  const flow = new Flow(press, SET_UP_TITLE);

  flow.heading("What to bring");
  const counts = furnitureCounts(plan).map(({ count, kind, size }) => [`${count}`, kind, size]);
  if (counts.length === 0) flow.paragraph("There is no furniture on this plan.");
  else {
    const columns = [
      { heading: "Count", share: 0.8, bold: true, align: "right" as const },
      { heading: "What", share: 3.6 },
      { heading: "Size", share: 5.6 },
    ];
    putTable(flow, columns, [{ rows: counts }]);
  }

  if (things.length > 0) {
    flow.heading("Where it goes");
    flow.paragraph(`${HOW_TO_MEASURE} Seats count clockwise from the top of a table before it is turned.`, SOFT);
    const rows = things.map((item) => [
      itemName(item),
      whatOf(item, plan, sitting.get(item.id)).join("\n"),
      ...placing.cellsFor(item),
    ]);
    const columns = [
      { heading: "Item", share: 2, bold: true },
      { heading: "What", share: 3 },
      { heading: "From one wall", share: 2.15 },
      { heading: "From another", share: 2.15 },
      { heading: "Direction", share: 1.6 },
    ];
    putTable(flow, columnsInUse(columns, rows), [{ rows }]);
  }

  const seats = seatsAmong(plan.items);
  const subject = {
    caption: "To set out",
    value: counted(things.length, "item"),
    detail: `${counted(seats, "place")} to sit`,
  };
  return [placing.drawing(press, { title: SET_UP_TITLE, legend: [], subject }), ...flow.pages];
}
