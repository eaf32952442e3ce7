import { InputError, quoted } from "../../plan/input-error.ts";
import { fold, mostly } from "./cells.ts";
import { columnLetter, type Sheet } from "./sheet.ts";

export interface Column<Field extends string> {
  /** "A", "B", … */
  letter: string;
  /** Empty if it has none. */
  heading: string;
  /** Its first filled cells. */
  values: string[];
  /** What it holds. A column with none is skipped, for `reason`. */
  field?: Field;
  reason?: string;
}

export interface Row {
  /** As a spreadsheet numbers it, from 1. */
  number: number;
  cells: string[];
}

/** A part of the file that was left out. */
export interface Skipped {
  sheet?: string;
  row?: number;
  column?: string;
  /** The row's name or the column's heading. */
  text: string;
  reason: string;
}

/** What one kind of list, such as guests or crew, knows about its columns. */
export interface Vocabulary<Field extends string> {
  /** How surely a cell is one of this list's headings, from 0 to 3. The row with the highest sum is the header. */
  weigh(cell: string): number;
  /** The columns, with a `field` or a `reason` each. */
  guess(columns: Column<Field>[], rows: Row[]): Column<Field>[];
}

/** A person's corrections. Whatever is left out is guessed. */
export interface Choices<Field extends string> {
  sheet?: string;
  /** 0 if there are no headings. */
  headerRow?: number;
  /** By a column's letter or heading. Null skips the column. */
  columns?: Record<string, Field | null>;
}

export interface Table<Field extends string> {
  sheet?: string;
  headerRow: number;
  columns: Column<Field>[];
  /** The filled rows under the headings. */
  rows: Row[];
  skipped: Skipped[];
}

/** Headings are sought in this many filled rows, and a column is judged by this many filled cells. */
const SAMPLE = { rows: 30, cells: 500 };

const filledRows = ({ rows }: Sheet): Row[] =>
  rows.flatMap((cells, index) => (cells.length > 0 ? { number: index + 1, cells } : []));

export const rowText = ({ cells }: Row): string => cells.filter(Boolean).join(", ").slice(0, 80);

function findHeader(sheet: Sheet, { weigh }: Vocabulary<string>): { number: number; weight: number } {
  let best = { number: 0, weight: 0 };
  for (const [index, { number, cells }] of filledRows(sheet).slice(0, SAMPLE.rows).entries()) {
    const weights = cells.filter(Boolean).map(weigh);
    const weight = weights.reduce((sum, each) => sum + each, 0);
    // One familiar word is not enough to throw away the rows above it, unless they are few and it is a sure one.
    const convincing = weights.filter(Boolean).length > 1 || weight > (index === 0 ? 1 : index < 4 ? 2 : Infinity);
    if (convincing && weight > best.weight) best = { number, weight };
  }
  return best;
}

function chooseSheet(sheets: Sheet[], vocabulary: Vocabulary<string>, name?: string): Sheet {
  if (name === undefined) {
    const weights = sheets.map((sheet) => {
      const { number, weight } = findHeader(sheet, vocabulary);
      return number < sheet.rows.length ? weight : -1;
    });
    return sheets[weights.indexOf(Math.max(...weights))];
  }
  const named = sheets.find((sheet) => sheet.name !== undefined && fold(sheet.name) === fold(name));
  if (!named) throw new InputError(`The file has no sheet ${quoted(name)} with anything on it.`);
  return named;
}

/** Lines that were cut at their punctuation, whole again. Several full names on the only line get a row each. */
function asTyped(rows: Row[], headings: string[], prose?: boolean): Row[] {
  const [only] = rows;
  const isFullName = (cell: string): boolean => /\p{Lu}\S* \p{Lu}/u.test(cell);
  const isRun = (cells: string[]): boolean => (prose ? mostly(cells, isFullName) : cells.every(isFullName));
  if (headings.length === 0 && rows.length === 1 && isRun(only.cells)) {
    return only.cells.map((cell) => ({ number: only.number, cells: [cell] }));
  }
  return prose && headings.length < 2 ? rows.map((row) => ({ ...row, cells: [row.cells.join(", ")] })) : rows;
}

function columnsOf<Field extends string>(headings: string[], rows: Row[]): Column<Field>[] {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), headings.length);
  const columns = Array.from({ length: width }, (_, index) => ({
    letter: columnLetter(index),
    heading: headings[index] ?? "",
    values: [] as string[],
  }));
  for (const { cells } of rows) {
    for (const [index, cell] of cells.entries()) {
      if (cell && columns[index].values.length < SAMPLE.cells) columns[index].values.push(cell);
    }
  }
  return columns;
}

function corrected<Field extends string>(
  guessed: Column<Field>[],
  chosen: Record<string, Field | null>,
): Column<Field>[] {
  const columns = [...guessed];
  for (const [name, field] of Object.entries(chosen)) {
    const lettered = columns.findIndex(({ letter }) => letter === name);
    const index = lettered >= 0 ? lettered : columns.findIndex(({ heading }) => fold(heading) === fold(name));
    if (index < 0) throw new InputError(`The list has no column ${quoted(name)}.`);
    const { letter, heading, values } = columns[index];
    columns[index] = { letter, heading, values, ...(field ? { field } : { reason: "It was left out by choice." }) };
  }
  return columns;
}

/** Finds the table in a file: its sheet, its headings and what each column holds. */
export function findTable<Field extends string>(
  sheets: Sheet[],
  vocabulary: Vocabulary<Field>,
  choices: Choices<Field> = {},
): Table<Field> {
  const sheet = chooseSheet(sheets, vocabulary, choices.sheet);
  const headerRow = choices.headerRow ?? findHeader(sheet, vocabulary).number;
  const headings = sheet.rows[headerRow - 1] ?? [];
  const skipped: Skipped[] = sheets
    .filter((other) => other !== sheet)
    .map(({ name = "" }) => ({ sheet: name, text: name, reason: `Only the sheet ${quoted(sheet.name)} was read.` }));

  const reasonToSkip = ({ number, cells }: Row): string | undefined => {
    if (number < headerRow) return "It is above the headings.";
    if (cells.length === headings.length && cells.every((cell, index) => cell === headings[index])) {
      return "It repeats the headings.";
    }
    return undefined;
  };
  const body = filledRows(sheet).filter((row) => {
    if (row.number === headerRow) return false;
    const reason = reasonToSkip(row);
    if (reason) skipped.push({ row: row.number, text: rowText(row), reason });
    return !reason;
  });

  const rows = asTyped(body, headings, sheet.prose);
  const columns = corrected(vocabulary.guess(columnsOf(headings, rows), rows), choices.columns ?? {});
  for (const { letter, heading, values, field, reason = "" } of columns) {
    if (!field && (heading || values.length > 0)) skipped.push({ column: letter, text: heading, reason });
  }
  return { sheet: sheet.name, headerRow, columns, rows, skipped };
}

/** "Row 4, Bea Stone", "Column H, Phone" or "Sheet Budget". */
export function describeSkipped({ sheet, row, column, text }: Skipped): string {
  if (sheet !== undefined) return `Sheet ${sheet}`;
  return [column ? `Column ${column}` : `Row ${row}`, text].filter(Boolean).join(", ");
}

/** What a person needs to see in order to correct the guesses. */
export interface Layout<Field extends string> extends Pick<Table<Field>, "sheet" | "headerRow" | "columns"> {
  sheets: string[];
  /** The rows that could hold the headings. */
  topRows: { number: number; text: string }[];
}

export function layoutOf<Field extends string>(sheets: Sheet[], table: Table<Field>): Layout<Field> {
  const { sheet, headerRow, columns } = table;
  const rows = filledRows(sheets.find(({ name }) => name === sheet) as Sheet).slice(0, SAMPLE.rows);
  return {
    sheet,
    headerRow,
    columns: columns.map((column) => ({ ...column, values: [...new Set(column.values)].slice(0, 3) })),
    sheets: sheets.flatMap(({ name }) => name ?? []),
    topRows: rows.map((row) => ({ number: row.number, text: rowText(row) })),
  };
}
