import { counted } from "../../audit/words.ts";
import { workerSchema } from "../../plan/crew.ts";
import { MAX } from "../../plan/fields.ts";
import { describeIssue, InputError, quoted } from "../../plan/input-error.ts";
import { same } from "../../plan/patch.ts";
import type { Plan } from "../../plan/plan.ts";
import { readFullName, readNameParts } from "../guests/names.ts";
import { fold, mostly, oneLine, saysNothing, wholly } from "../sheets/cells.ts";
import type { Sheet } from "../sheets/sheet.ts";
import { type Choices, findTable, type Row, rowText, type Skipped, type Table } from "../sheets/table.ts";
import { certificateNamedBy } from "./certificates.ts";
import { crewVocabulary } from "./columns.ts";
import { AmbiguousDate, type Dating, orderShownBy } from "./dates.ts";
import type { CrewField } from "./fields.ts";
import { awayAfter, leavingIn } from "./leavers.ts";
import { type CellReader, detailsIn, type Said } from "./row.ts";
import { plainly } from "./scan.ts";

export interface CrewEntry {
  row: number;
  said: Said;
}

export interface CrewList {
  entries: CrewEntry[];
  /** Those whom the list says have left. Their rows are among the skipped too. */
  leavers: CrewEntry[];
  /** The roles and certificates that have a column each, or "all" if a column lists them. It is silent on the others. */
  covers: Record<"roles" | "certificates", string[] | "all">;
  skipped: Skipped[];
}

/** Cells that could not be read. None is passed over, since it may be what keeps someone off a shift. */
export class UnreadCells extends InputError {
  readonly faults: string[];
  /** Saying whether the day or the month comes first would settle some. */
  readonly needsOrder: boolean;

  constructor(faults: string[], needsOrder: boolean) {
    super(
      faults.length > 1 ? `${faults[0]} ${counted(faults.length - 1, "more cell")} cannot be read either.` : faults[0],
    );
    [this.faults, this.needsOrder] = [faults, needsOrder];
  }
}

/** With a plan, its roles and certificates are known as headings. */
export const findCrewTable = (sheets: Sheet[], choices?: Choices<CrewField>, plan?: Plan): Table<CrewField> =>
  findTable(sheets, crewVocabulary(plan ?? {}), choices);

const DATED = new Set<CrewField | undefined>([
  "certificates",
  "certificate",
  "expiry",
  "timeOff",
  "unavailable",
  "age",
  "left",
]);
const TOTAL = wholly("(grand |sub ?)?totals?( .*)?|sum|average|\\d+ (staff|people|rows|records)");
const SECTION = wholly(
  "(front|back) of house|kitchen|bar|management|volunteers|casuals|leavers|(.* )?(staff|team|crew)( list)?",
);

function reasonToSkip({ cells }: Row): string | undefined {
  const [first, ...rest] = cells.filter(Boolean);
  if (TOTAL.test(fold(first))) return "It is a total.";
  const isHeading = SECTION.test(fold(first)) || /^#|:$|: |\d{4}/.test(first);
  return rest.length === 0 && isHeading ? "It is a heading or a note, not a person." : undefined;
}

/** The one person whom a row names, or else why it is skipped. */
function nameIn(read: CellReader, surnameFirst: boolean): { name: string } | { reason: string } {
  const [full, first, last] = (["name", "first", "last"] as const).map(
    (field) => read(field, (text) => (saysNothing(text) ? "" : oneLine(text)))[0] ?? "",
  );
  const { names } = full && !(first && last) ? readFullName(full, surnameFirst) : readNameParts(first, last);
  if (names.length === 1) return { name: names[0] };
  return { reason: names.length > 1 ? "It names several people. Give each a row." : "It has no name." };
}

/** A complaint may quote the part of a cell that it is about, which need not be repeated if that is all of it. */
const complaint = (cell: string, { message }: InputError): string =>
  `${quoted(cell)} ${message.replace(`has "${plainly(cell)}", which `, "")}`;

function coverageOf({ columns }: Table<CrewField>): CrewList["covers"] {
  const headings = (field: CrewField): string[] =>
    columns.filter((column) => column.field === field).map(({ heading }) => heading);
  return {
    roles: headings("roles").length > 0 ? "all" : headings("role"),
    certificates: headings("certificates").length > 0 ? "all" : headings("certificate").map(certificateNamedBy),
  };
}

/** The people in a table. Throws an `InputError` if no column holds names, and `UnreadCells` for cells in doubt. */
export function readCrewList(table: Table<CrewField>, { order, near }: Dating = {}): CrewList {
  const { columns, rows } = table;
  if (!columns.some(({ field }) => field === "name" || field === "first" || field === "last")) {
    throw new InputError('No column holds names. Head one "Name", or say which it is.');
  }
  const dates = columns.flatMap(({ field }, i) =>
    DATED.has(field) ? rows.flatMap(({ cells }) => cells[i] || []) : [],
  );
  const dating = { order: order ?? orderShownBy(dates), near };
  const names = columns.find(({ field }) => field === "name")?.values ?? [];
  const surnameFirst = mostly(names, (name) => /^[^,]+,[^,]+$/.test(name));
  const [entries, skipped, faults]: [CrewEntry[], Skipped[], string[]] = [[], [...table.skipped], []];
  const namesakes = new Map<string, CrewEntry[]>();
  const leavers: CrewEntry[] = [];
  let needsOrder = false;

  const readerOf =
    ({ number, cells }: Row): CellReader =>
    (wanted, read) =>
      columns.flatMap(({ field, letter, heading }, index) => {
        try {
          return field === wanted && cells[index] ? [read(cells[index], heading)] : [];
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          needsOrder ||= error instanceof AmbiguousDate;
          faults.push(`Cell ${letter}${number}${heading && ` (${heading})`}: ${complaint(cells[index], error)}`);
          return [];
        }
      });

  for (const row of rows) {
    const skip = (reason: string): unknown => skipped.push({ row: row.number, text: rowText(row), reason });
    const reason = reasonToSkip(row);
    const named = reason ? { reason } : nameIn(readerOf(row), surnameFirst);
    if ("reason" in named) {
      skip(named.reason);
      continue;
    }
    const lastDay = leavingIn(readerOf(row), dating);
    if (lastDay === true || (lastDay && (!near || lastDay < near))) {
      leavers.push({ row: row.number, said: { ...named, email: readerOf(row)("email", oneLine)[0] } });
      skip("They have left.");
      continue;
    }
    const said = { ...named, ...detailsIn(readerOf(row), dating) };
    if (lastDay) said.timeOff = [...(said.timeOff ?? []), awayAfter(lastDay)];
    const [issue] = workerSchema.safeParse({ id: "new", roles: [], ...said }).error?.issues ?? [];
    if (issue) faults.push(`Row ${row.number}: ${describeIssue(issue, said, "it")}`);
    const others = namesakes.get(fold(said.name)) ?? [];
    const twin = others.find(({ said: { email } }) => !email || !said.email || fold(email) === fold(said.email));
    if (twin && same(twin.said, said)) skip(`It repeats row ${twin.row}.`);
    else if (twin) {
      faults.push(
        `Rows ${twin.row} and ${row.number} both name ${said.name}. Make them one row, or give each its own email.`,
      );
    } else {
      entries.push({ row: row.number, said });
      namesakes.set(fold(said.name), [...others, { row: row.number, said }]);
    }
    if (entries.length + faults.length > MAX.workers && faults.length > 0) break;
    if (entries.length > MAX.workers)
      throw new InputError(`The list has over ${MAX.workers} people, the most that a plan holds.`);
  }
  if (faults.length > 0) throw new UnreadCells(faults, needsOrder);
  if (entries.length + leavers.length === 0) throw new InputError("The list has nobody on it.");
  return { entries, leavers, covers: coverageOf(table), skipped };
}
