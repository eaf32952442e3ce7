import { numberOf } from "../../plan/fresh.ts";
import type { Table } from "../../plan/items/table.ts";
import type { Guest, Particulars } from "../../plan/people.ts";
import { compareText, indexById, itemsOf, type Plan } from "../../plan/plan.ts";
import { yesOrNo } from "../sheets/cells.ts";
import type { SheetFormat } from "../sheets/format.ts";
import { writeSheet } from "../sheets/write.ts";
import { type Cell, filled, tagNameOf, textOf } from "./details.ts";
import { GUEST_FIELDS, TAG_PREFIX } from "./fields.ts";
import { replyIn } from "./words.ts";

const joined = (things: string[] = []): string => things.map((thing) => thing.replace(/[\\;]/g, "\\$&")).join("; ");

const parted = (text: string): string[] =>
  (text.match(/(?:\\.|[^;])+/gs) ?? []).map((thing) => thing.trim().replace(/\\([\\;])/g, "$1")).filter(Boolean);

/** How a list calls a table. */
export const tableText = (table: Table): string => table.label || `${numberOf(table) ?? table.id}`;

export interface WriteOptions {
  format: SheetFormat;
  /** Whether to include the planner's private notes. */
  notes?: boolean;
}

/** The plan's guests as a file, which imports back unchanged. */
export function writeGuestList(plan: Plan, { format, notes }: WriteOptions): Promise<Uint8Array<ArrayBuffer>> {
  const guests = plan.guests ?? [];
  const tables = indexById(itemsOf(plan, "table"));
  const tags = [...new Set(guests.flatMap((guest) => Object.keys(guest.tags ?? {})))].sort(compareText);
  type Output = [heading: string, cell: (guest: Guest) => string | undefined];
  const columns: Output[] = [
    ["Name", ({ name }) => name],
    ["Household", ({ party }) => party],
    ["Table", ({ table }) => table && tableText(tables.get(table) as Table)],
    ["Seat", ({ seat }) => seat?.toString()],
    ["RSVP", ({ rsvp }) => rsvp],
    ["Meal", ({ meal }) => meal],
    ["Diet", ({ diet }) => joined(diet)],
    ["Wheelchair", ({ wheelchair }) => (wheelchair ? "yes" : "")],
    ["Needs", ({ needs }) => joined(needs)],
    ["Email", ({ email }) => email],
    ...tags.map(
      (tag): Output => [TAG_PREFIX + tag, (guest) => (Object.hasOwn(guest.tags ?? {}, tag) ? guest.tags?.[tag] : "")],
    ),
    ...(notes ? [["Private notes", (guest) => guest.notes] satisfies Output] : []),
    [GUEST_FIELDS.id, ({ id }) => id],
  ];
  const rows = guests.map((guest) => columns.map(([, cell]) => cell(guest) ?? ""));
  return writeSheet([columns.map(([heading]) => heading), ...rows], format, "Guests");
}

/** A row that `writeGuestList` wrote is one person, and is taken letter for letter. */
export function readOwnRow(cells: Cell[]): Particulars {
  const reply = replyIn(textOf(cells, "rsvp"));
  const tags = cells.filter(({ field }) => field === "tag");
  return {
    name: textOf(cells, "name"),
    ...filled({
      party: textOf(cells, "party"),
      email: textOf(cells, "email"),
      rsvp: reply === "unanswered" ? undefined : reply === "withdrawn" ? "declined" : reply,
      meal: textOf(cells, "meal"),
      diet: parted(textOf(cells, "diet")),
      wheelchair: yesOrNo(textOf(cells, "wheelchair")),
      needs: parted(textOf(cells, "needs")),
      notes: textOf(cells, "notes"),
      tags: Object.fromEntries(tags.map(({ heading, text }) => [tagNameOf(heading), text])),
    }),
  };
}
