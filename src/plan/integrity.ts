import { crewFaults } from "./crew-integrity.ts";
import { doorways } from "./doorways.ts";
import { MAX } from "./fields.ts";
import type { Item } from "./item.ts";
import { guestsNamedBy } from "./people.ts";
import { indexById, itemsOf, type Plan } from "./plan.ts";

const cornerCount = (item: Item): number =>
  ("points" in item ? item.points : "outline" in item ? item.outline : "corners" in item ? item.corners : []).length;

/** What is wrong between the records of a plan, each of which is sound by itself. */
export function* integrityFaults(plan: Plan): Generator<string> {
  const lists = { item: plan.items, guest: plan.guests ?? [], rule: plan.rules ?? [], journey: plan.journeys ?? [] };
  const crew = { worker: plan.workers ?? [], shift: plan.shifts ?? [], assignment: plan.assignments ?? [] };
  for (const [noun, records] of Object.entries({ ...lists, ...crew })) {
    const seen = new Set<string>();
    for (const { id } of records) {
      if (seen.has(id)) yield `Two ${noun}s have the id "${id}". Each needs its own.`;
      seen.add(id);
    }
  }
  if (plan.items.reduce((sum, item) => sum + cornerCount(item), 0) > MAX.corners) {
    yield `The items have over ${MAX.corners} corners between them, the most that a plan may hold.`;
  }

  const items = indexById(plan.items);
  const guests = indexById(plan.guests);
  const placed = doorways(plan);
  for (const { id } of itemsOf(plan, "door")) {
    if (!placed.has(id)) yield `Door "${id}" is not within 1 mm of the room's outline or of a wall's centre line.`;
  }
  for (const { id, attachedTo } of itemsOf(plan, "station")) {
    const type = attachedTo && items.get(attachedTo)?.type;
    if (attachedTo && type !== "table" && type !== "fixture") {
      yield `Station "${id}" is attached to "${attachedTo}", which is not a table or fixture of this plan.`;
    }
  }
  for (const { id, stops } of lists.journey) {
    for (const stop of stops)
      if (!items.has(stop)) yield `Journey "${id}" stops at "${stop}", which is not in this plan.`;
  }
  for (const { id, seats = 0, wheelchairSeats = [] } of itemsOf(plan, "table")) {
    for (const seat of wheelchairSeats)
      if (seat > seats) yield `Table "${id}" keeps seat ${seat} for a wheelchair, but has only ${seats}.`;
  }
  const isTable = (id: string): boolean => items.get(id)?.type === "table";
  for (const { id, table, seat } of lists.guest) {
    if (table && !isTable(table)) yield `Guest "${id}" sits at "${table}", which is not a table of this plan.`;
    if (seat && !table) yield `Guest "${id}" has seat ${seat} but no table.`;
  }
  for (const rule of lists.rule) {
    for (const id of guestsNamedBy(rule)) {
      if (!guests.has(id)) yield `Rule "${rule.id}" names "${id}", who is not a guest of this plan.`;
    }
    for (const id of "tables" in rule ? rule.tables : []) {
      if (!isTable(id)) yield `Rule "${rule.id}" names "${id}", which is not a table of this plan.`;
    }
    for (const id of "items" in rule ? rule.items : []) {
      if (!items.has(id)) yield `Rule "${rule.id}" names "${id}", which is not an item of this plan.`;
    }
  }
  yield* crewFaults(plan);
}
