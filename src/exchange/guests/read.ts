import { groupsOf } from "../../plan/groups.ts";
import { InputError, quoted } from "../../plan/input-error.ts";
import type { Particulars } from "../../plan/people.ts";
import { countIn, fold, mostly, oneLine, saysNothing, wholly } from "../sheets/cells.ts";
import type { Sheet } from "../sheets/sheet.ts";
import { type Choices, type Column, findTable, type Row, rowText, type Skipped, type Table } from "../sheets/table.ts";
import { guestVocabulary } from "./columns.ts";
import { filled, tagNameOf, textOf } from "./details.ts";
import type { Entry, Remark } from "./entry.ts";
import type { GuestField } from "./fields.ts";
import { slotOf, wordsOf } from "./headings.ts";
import { readOwnRow } from "./own-list.ts";
import { type Booking, checkHeadcount, completeParties } from "./parties.ts";
import { householdIn, type Person, type RowCells } from "./row.ts";
import { spellAlike } from "./spelling.ts";

export interface GuestList {
  entries: Entry[];
  /** The details that it has columns for. It says nothing of the others, which is not to say that they are empty. */
  covers: { fields: (keyof Particulars)[]; tags: string[] };
  skipped: Skipped[];
  remarks: Remark[];
}

export const findGuestTable = (sheets: Sheet[], choices?: Choices<GuestField>): Table<GuestField> =>
  findTable(sheets, guestVocabulary, choices);

/** Sorts a row's cells by whom they are about. */
function cellReader(columns: Column<GuestField>[]): (row: Row) => RowCells {
  const used = columns.flatMap(({ field, heading }, index) => (field ? { field, heading, index } : []));
  const main = used.filter(({ field }) => !field.startsWith("companion-"));
  const slots = groupsOf(used, ({ field, heading }) =>
    field.startsWith("companion-") ? JSON.stringify(slotOf(heading)) : undefined,
  );
  const companions = [...slots.values()].map((group) => ({
    slot: slotOf(group[0].heading),
    group: group.map((column) => ({ ...column, field: column.field.replace("companion-", "") as GuestField })),
  }));
  return ({ cells }) => {
    const read = (group: typeof used): RowCells["main"] =>
      group
        .filter(({ index }) => cells[index])
        .map(({ field, heading, index }) => ({ field, heading, text: cells[index] }));
    return {
      main: read(main),
      companions: companions
        .map(({ slot, group }) => ({ slot, cells: read(group) }))
        .filter(({ cells }) => cells.length > 0),
    };
  };
}

const TOTAL = wholly(
  "(grand |sub ?)?totals?( guests| attending| invited| people| count)?( \\d+)*|sum|summe|gesamt|head ?count( \\d+)?|\\d+ (guests|people)( in)?( total)?",
);
const SECTION = wholly(
  ".*(guest|invite|invitation|attendee|seating) ?(list|plan|chart).*|.*gasteliste.*|(the )?(bride|groom)s? (side|family|friends|guests)|family|friends|(work|school|college|uni|family) friends|work|colleagues|(wedding|bridal) party|(day|evening) guests|vips?|[ab] list",
);
const TABLE_HEADING = /^(table \d+|(?:top|head) table)\s*:?$/i;

/** Why a row is no guest's, if it is not. */
function reasonToSkip({ cells }: Row): string | undefined {
  const [first, ...rest] = cells.filter(Boolean);
  if (TOTAL.test(fold(first))) return "It is a total.";
  const isHeading = TABLE_HEADING.test(first) || SECTION.test(fold(first)) || /^#+ |^```|:$/.test(first);
  return rest.length === 0 && isHeading ? "It is a heading, not a guest." : undefined;
}

function coverageOf(columns: Column<GuestField>[]): GuestList["covers"] {
  const has = (field: string): boolean => columns.some((column) => column.field === field);
  const fields = (["email", "rsvp", "meal", "diet", "wheelchair", "needs", "notes", "party"] as const).filter(has);
  return {
    fields: ["name", ...fields],
    tags: columns.filter(({ field }) => field === "tag").map(({ heading }) => tagNameOf(heading)),
  };
}

function particularsOf({ name = "", details, answer }: Person, party?: string): Particulars {
  const rsvp = answer?.reply === "unanswered" ? undefined : answer?.reply === "withdrawn" ? "declined" : answer?.reply;
  return { name, ...filled({ party, rsvp }), ...details };
}

/** Rows that agree in everything, a ticket number included, are one person. Name alone is never enough. */
function withoutRepeats(entries: Entry[], { skipped, remarks }: Pick<GuestList, "skipped" | "remarks">): Entry[] {
  const firsts = new Map<string, Entry>();
  return entries.filter((entry) => {
    const { row, said, key } = entry;
    const print = JSON.stringify([key, said]);
    const first = firsts.get(print);
    if (!first || entry.id) firsts.set(print, entry);
    else if (key) skipped.push({ row, text: said.name, reason: `It repeats row ${first.row}, with the same number.` });
    else remarks.push({ row, message: `${said.name} is also on row ${first.row}. Both were kept.` });
    return !(first && key);
  });
}

function atRow<T>(row: number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`Row ${row}: ${error.message}`) : error;
  }
}

/** The people in a table. Throws an `InputError` if no column holds names. */
export function readGuestList({ columns, rows, skipped: unread }: Table<GuestField>): GuestList {
  if (!columns.some(({ field }) => field === "name" || field === "first" || field === "last")) {
    throw new InputError('No column holds names. Head one "Name", or say which it is.');
  }
  const [skipped, remarks, entries]: [Skipped[], Remark[], Entry[]] = [[...unread], [], []];
  const bookings: (Booking & Pick<Entry, "key" | "table" | "seat">)[] = [];
  const cellsOf = cellReader(columns);
  const names = columns.find(({ field }) => field === "name")?.values ?? [];
  const surnameFirst = names.length > 2 && mostly(names, (name) => /^[^,&]+, ?\p{Lu}[^,&]*$/u.test(name));
  const countsWhoComes = columns.some(
    ({ field, heading }) => field === "count" && /attending|coming|confirmed/.test(wordsOf(heading)),
  );
  let [section, coming]: [string | undefined, number] = [undefined, 0];

  for (const row of rows) {
    const cells = cellsOf(row);
    const text = (field: GuestField): string =>
      saysNothing(textOf(cells.main, field)) ? "" : oneLine(textOf(cells.main, field));
    const place = filled({ table: text("table") || section, seat: countIn(text("seat")) });
    const id = textOf(cells.main, "id");
    if (id) {
      entries.push({ row: row.number, id, said: readOwnRow(cells.main), ...place });
      checkHeadcount(++coming);
      continue;
    }
    const reason = reasonToSkip(row);
    const remark = (message: string): unknown => remarks.push({ row: row.number, message });
    const household = reason ? undefined : atRow(row.number, () => householdIn(cells, surnameFirst, remark));
    if (!household?.people.length) {
      if (reason) section = rowText(row).match(TABLE_HEADING)?.[1];
      skipped.push({ row: row.number, text: rowText(row), reason: reason ?? "It has no name." });
      continue;
    }
    if (countsWhoComes && household.total === 0) {
      for (const person of household.people) person.answer ??= { reply: "declined", words: "0 attending" };
    }
    coming += household.people.filter((person) => particularsOf(person).rsvp !== "declined").length;
    checkHeadcount(coming);
    bookings.push({
      ...household,
      row: row.number,
      ...place,
      ...filled({ party: text("party"), host: text("host"), order: text("booking"), key: text("key") }),
    });
  }

  completeParties(bookings, remarks);
  for (const { row, people, party, key, table, seat } of bookings) {
    for (const [index, person] of people.entries()) {
      const said = particularsOf(person, party);
      entries.push({ row, said, ...filled({ table, ...(index === 0 && { key, seat }) }) });
      if (said.rsvp === "declined")
        skipped.push({ row, text: said.name, reason: `Not coming: the list says ${quoted(person.answer?.words)}.` });
    }
  }
  const inOrder = (a: { row?: number }, b: { row?: number }): number =>
    (a.row ?? Number.MAX_VALUE) - (b.row ?? Number.MAX_VALUE);
  spellAlike(entries.flatMap(({ id, said }) => (id ? [] : said)));
  const people = withoutRepeats(entries.sort(inOrder), { skipped, remarks });
  if (people.length === 0) throw new InputError("The list has nobody on it.");
  return {
    entries: people,
    covers: coverageOf(columns),
    skipped: skipped.sort(inOrder),
    remarks: remarks.sort(inOrder),
  };
}
