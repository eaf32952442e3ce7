import type { Item } from "../plan/item.ts";
import { compareText, journeyStops, type Plan, ROOM } from "../plan/plan.ts";
import { isPlain } from "./plain.ts";
import { type ReceiptBody, type TapedWidth, tapesIn } from "./receipt.ts";

/** By a plan's own id, the one that outsiders see. */
export type Aliases = Map<string, string>;

/** Of its things and journeys. */
export function idsIn(plan: Plan): string[] {
  const stops = journeyStops(plan);
  const things = plan.items.filter(({ type, id }) => type !== "note" || stops.has(id));
  return [...things, ...(plan.journeys ?? [])].map(({ id }) => id);
}

/**
 * A file or an agent can put a name in an id. If any id is not plain, all are numbered instead. They keep their order,
 * among themselves and with the room's, because an audit breaks its ties by id.
 */
export function aliasesOf(plan: Plan): Aliases {
  const ids = [...new Set(idsIn(plan))].sort(compareText);
  const digits = String(ids.length).length;
  const numbered = (id: string, index: number): string =>
    id === ROOM ? id : `${id < ROOM ? "item" : "thing"}-${String(index + 1).padStart(digits, "0")}`;
  const arePlain = ids.every(isPlain);
  return new Map(ids.map((id, index) => [id, arePlain ? id : numbered(id, index)]));
}

/** Findings or taped widths, with their items renamed. */
export const withItemsAliased = <T extends { items: string[] }>(records: T[], aliases: Aliases): T[] =>
  records.map((record) => ({ ...record, items: record.items.map((id) => aliases.get(id) ?? id) }));

/** The taped widths of a receipt, under the ids of the plan that it was issued for. */
export function ownTapesIn(body: ReceiptBody, plan: Plan): TapedWidth[] {
  const tapes = tapesIn(body);
  if (tapes.length === 0) return tapes;
  return withItemsAliased(tapes, new Map([...aliasesOf(plan)].map(([id, alias]) => [alias, id])));
}

/** The room and the guests' tables, under the ids that the plan's receipts use. Rules and shifts are not renamed. */
export function aliased(plan: Plan, aliases = aliasesOf(plan)): Plan {
  const alias = (id: string): string => aliases.get(id) ?? id;
  const { items, journeys, guests } = plan;
  const renamed = (item: Item): Item => ({
    ...item,
    id: alias(item.id),
    ...(item.type === "station" && item.attachedTo && { attachedTo: alias(item.attachedTo) }),
  });
  return {
    ...plan,
    items: items.map(renamed),
    ...(journeys && {
      journeys: journeys.map((each) => ({ ...each, id: alias(each.id), stops: each.stops.map(alias) })),
    }),
    ...(guests && { guests: guests.map((guest) => (guest.table ? { ...guest, table: alias(guest.table) } : guest)) }),
  };
}
