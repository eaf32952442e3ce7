import { counted } from "../../../audit/words.ts";
import { groupsOf } from "../../../plan/groups.ts";
import type { Plan } from "../../../plan/plan.ts";
import { EXPORT_KINDS } from "../../export/kinds.ts";
import type { ExportOptions } from "../../export/options.ts";
import { filingName } from "../../guests/names.ts";
import { compareNames } from "../../setting-out/furniture.ts";
import type { Press } from "../edition.ts";
import { Flow } from "../flow.ts";
import { INKS, type Page } from "../page.ts";
import { type Column, putTable, type Section } from "../table.ts";
import { guestName, NO_GUESTS, sittingsOf } from "./seated.ts";

const A_TO_Z_TITLE = EXPORT_KINDS["guests-a-z"].title;
const BY_TABLE_TITLE = EXPORT_KINDS["guests-by-table"].title;

const QUIET = INKS["ink-soft"];

function listPages(press: Press, title: string, columns: Column[], sections: Section[]): Page[] {
  const flow = new Flow(press, title);
  if (sections.length === 0) flow.paragraph(NO_GUESTS);
  flow.inColumnsOf(230);
  putTable(flow, columns, sections);
  return flow.pages;
}

const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** The letter that a name is filed under, such as O for Ødegård. Scripts with no capitals share one section. */
function initialOf(name: string): string {
  const [first = ""] = name.normalize("NFD");
  if (/\p{sc=Latin}/u.test(first))
    return ALPHABET.findLast((letter) => compareNames(letter.toLowerCase(), name) <= 0) ?? "A";
  return first.toUpperCase() === first.toLowerCase() ? "Other" : first.toUpperCase();
}

/** For the door, where anyone may read it: names and places, and nothing else. */
export function aToZSheet(press: Press, plan: Plan, order: ExportOptions["order"] = "surname"): Page[] {
  const entries = sittingsOf(plan)
    .flatMap(({ title, guests }) =>
      guests.map((guest) => ({
        filed: filingName(guestName(guest), order === "surname"),
        cells: [guestName(guest), title, guest.seat ? `seat ${guest.seat}` : ""],
      })),
    )
    .sort((a, b) => compareNames(a.filed, b.filed));
  const sections = [...groupsOf(entries, ({ filed }) => initialOf(filed))].map(([title, group]) => ({
    title,
    rows: group.map(({ cells }) => cells),
  }));
  const seats: Column[] = entries.some(({ cells }) => cells[2])
    ? [{ share: 1.9, align: "right", colour: QUIET, size: 8.5 }]
    : [];
  return listPages(press, A_TO_Z_TITLE, [{ share: 5.6 }, { share: 3, bold: true }, ...seats], sections);
}

/** For hosts and servers: who sits where, and what they chose. */
export function byTableSheet(press: Press, plan: Plan): Page[] {
  const sections = sittingsOf(plan).map(({ table, title, guests }) => ({
    title,
    aside: table ? `${guests.length} of ${counted(table.seats ?? 0, "seat")}` : counted(guests.length, "guest"),
    rows: guests.map((guest) => [`${guest.seat ?? ""}`, guestName(guest), guest.meal ?? ""]),
  }));
  const meals: Column[] = plan.guests?.some(({ meal }) => meal) ? [{ share: 3.6, colour: QUIET, size: 8.5 }] : [];
  return listPages(
    press,
    BY_TABLE_TITLE,
    [{ share: 1, align: "right", colour: QUIET }, { share: 5.6 }, ...meals],
    sections,
  );
}
