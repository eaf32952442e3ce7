import type { Table } from "../../plan/items/table.ts";
import type { Guest } from "../../plan/people.ts";
import { indexById, itemsOf, type Plan } from "../../plan/plan.ts";
import { remembered } from "../../plan/remembered.ts";

/** Who is at one table. */
export interface Sitting {
  table: Table;
  /** Seat 1 first. A guest with no seat of their own is shown in a spare one. */
  chairs: (Guest | undefined)[];
  /** Those for whom there is no chair left. */
  standing: Guest[];
}

/** A plan's seating, as it is shown. */
export interface Chart {
  guests: Map<string, Guest>;
  tables: Map<string, Sitting>;
}

function sittingAt(table: Table, guests: Guest[]): Sitting {
  const chairs = new Array<Guest | undefined>(table.seats ?? 0).fill(undefined);
  const loose: Guest[] = [];
  for (const guest of guests) {
    if (guest.seat && guest.seat <= chairs.length && !chairs[guest.seat - 1]) chairs[guest.seat - 1] = guest;
    else loose.push(guest);
  }
  let shown = 0;
  return { table, chairs: chairs.map((guest) => guest ?? loose[shown++]), standing: loose.slice(shown) };
}

const charts = new WeakMap<Plan, Chart>();

export function chartOf(plan: Plan): Chart {
  const known = charts.get(plan);
  if (known) return known;
  const byTable = new Map<string, Guest[]>();
  for (const guest of plan.guests ?? []) if (guest.table) remembered(byTable, guest.table, () => []).push(guest);
  const sittings = itemsOf(plan, "table").map((table) => sittingAt(table, byTable.get(table.id) ?? []));
  const chart = { guests: indexById(plan.guests), tables: new Map(sittings.map((each) => [each.table.id, each])) };
  charts.set(plan, chart);
  return chart;
}

export const guestsWith = (chart: Chart, ids: string[]): Guest[] => ids.flatMap((id) => chart.guests.get(id) ?? []);

export const sittingOf = (chart: Chart, { table }: Guest): Sitting | undefined =>
  table === undefined ? undefined : chart.tables.get(table);

/** The number of the seat in which a guest is shown, if any. */
export const chairOf = (chart: Chart, guest: Guest): number | undefined =>
  (sittingOf(chart, guest)?.chairs.indexOf(guest) ?? -1) + 1 || undefined;

export const everyoneAt = ({ chairs, standing }: Sitting): Guest[] => [
  ...chairs.filter((guest) => guest !== undefined),
  ...standing,
];

/** A guest, and then the rest of their party, less any who have declined. */
export function partyOf(chart: Chart, guest: Guest): Guest[] {
  const isWith = (other: Guest): boolean => other !== guest && other.party === guest.party && other.rsvp !== "declined";
  return [guest, ...(guest.party ? [...chart.guests.values()].filter(isWith) : [])];
}
