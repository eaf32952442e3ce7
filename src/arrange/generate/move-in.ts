import { Survey } from "../../audit/survey.ts";
import { numberInLabel, numberOf } from "../../plan/fresh.ts";
import { groupsOf } from "../../plan/groups.ts";
import type { Item } from "../../plan/item.ts";
import type { Table } from "../../plan/items/table.ts";
import type { Guest } from "../../plan/people.ts";
import { byId, indexById, itemsOf, type Plan } from "../../plan/plan.ts";
import { highest } from "./frame.ts";
import type { Judge } from "./judge.ts";
import { cleared, standing, withItems } from "./region.ts";

/** Numbers tables in the order given, passing over the numbers of the tables that stay. */
function numberedFromOne(items: Item[], staying: Plan): Item[] {
  const taken = new Set(itemsOf(staying, "table").map(numberOf));
  let number = 0;
  return items.map((item) => {
    if (item.type !== "table") return item;
    do number++;
    while (taken.has(number));
    return { ...item, number };
  });
}

/** By new id, the old table that each new one stands in for: the one with its number, if its guests still fit. */
function successors(plan: Plan, old: Table[], fresh: Table[]): Map<string, Table> {
  const parties = groupsOf(plan.guests ?? [], ({ table }) => table);
  const party = ({ id }: Table): Guest[] => parties.get(id) ?? [];
  const wheelchairs = (table: Table): number => party(table).filter(({ wheelchair }) => wheelchair).length;
  const free = new Set(fresh.filter(({ seats }) => seats));
  const numbers = new Set(fresh.map(({ number }) => number));
  const urgency = (table: Table): number =>
    4 * wheelchairs(table) + 2 * Math.sign(party(table).length) + Number(numbers.has(numberOf(table)));
  const pairs = new Map<string, Table>();
  for (const table of old.filter(({ seats }) => seats).sort((a, b) => urgency(b) - urgency(a) || byId(a, b))) {
    if (free.size === 0) break;
    const heir = highest([...free], ({ accessible, seats = 0, number }) => {
      const serves = wheelchairs(table) > 0 && accessible;
      return 1000 * Number(serves ?? 0) + 2 * Math.min(seats, party(table).length) + Number(number === numberOf(table));
    });
    free.delete(heir);
    pairs.set(heir.id, table);
  }
  return pairs;
}

/** A party at its new table. Wheelchair users take the seats kept for them, and whoever is left over stands. */
function reseat(party: Guest[], { seats = 0, wheelchairSeats = [] }: Table): Guest[] {
  const kept = [...wheelchairSeats];
  const inOrder = party.toSorted((a, b) => Number(b.wheelchair ?? 0) - Number(a.wheelchair ?? 0) || byId(a, b));
  return inOrder.map((guest, i) => {
    if (i >= seats) return standing(guest);
    const isFree = (seat = Infinity): boolean => seat <= seats && !wheelchairSeats.includes(seat);
    const seat = guest.wheelchair ? kept.shift() : isFree(guest.seat) ? guest.seat : undefined;
    return seat === guest.seat ? guest : { ...standing(guest), table: guest.table, ...(seat && { seat }) };
  });
}

/** Times that the guests whom a new fault concerns are stood up, before all who moved are. */
const MOST_ROUNDS = 4;

/**
 * The plan with `fresh` items in place of `old` ones. A new table takes over an old one's id, and with it its guests,
 * its rules and, if it has guests, its name. Nobody stays seated where that would bring a new fault.
 */
export function moveIn(plan: Plan, old: Item[], fresh: Item[], judge: Judge): Plan {
  const numbered = numberedFromOne(fresh, judge.survey.plan);
  const heirs = successors(plan, itemsOf({ items: old }, "table"), itemsOf({ items: numbered }, "table"));
  const seated = new Set(plan.guests?.map(({ table }) => table));
  const items = numbered.map((item) => {
    const before = heirs.get(item.id);
    const isNamed = before?.label && !numberInLabel(before) && seated.has(before.id);
    return before ? { ...item, id: before.id, ...(isNamed && { label: before.label }) } : item;
  });
  const added = indexById(items);
  const rest = cleared(
    plan,
    old.filter(({ id }) => !added.has(id)),
  );
  const stays = indexById(rest.items);
  const furnished = withItems(
    { ...rest, items: rest.items.map((item) => added.get(item.id) ?? item) },
    items.filter(({ id }) => !stays.has(id)),
  );
  const moving = itemsOf({ items }, "table").flatMap((table) =>
    seated.has(table.id) ? reseat(plan.guests?.filter((guest) => guest.table === table.id) ?? [], table) : [],
  );
  return moving.length > 0 ? withGuestsWhoPass(furnished, moving, judge) : furnished;
}

function withGuestsWhoPass(plan: Plan, moving: Guest[], judge: Judge): Plan {
  const guests = indexById(moving);
  for (let round = 0; ; round++) {
    const tried = { ...plan, guests: plan.guests?.map((guest) => guests.get(guest.id) ?? guest) };
    const faults = round > MOST_ROUNDS ? [] : judge.faults(new Survey(tried));
    if (faults.length === 0) return tried;
    const concerned =
      round < MOST_ROUNDS ? faults.flatMap(({ affects }) => affects.flatMap((id) => guests.get(id) ?? [])) : moving;
    for (const guest of concerned) guests.set(guest.id, standing(guest));
  }
}
