import { InputError } from "../../plan/input-error.ts";

/** A grid of trimmed text. `rows[0]` is a spreadsheet's row 1, and rows may differ in length. */
export interface Sheet {
  /** Its tab in a workbook. */
  name?: string;
  rows: string[][];
  /** It was cut at commas that each have a space after them, so they may be punctuation and not columns. */
  prose?: boolean;
}

export const SHEET_LIMITS = { rows: 100_000, columns: 500, cellLength: 10_000, unpackedBytes: 200_000_000 };

/** "A", "B", … "AA", from 0. */
export const columnLetter = (index: number): string =>
  (index >= 26 ? columnLetter(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));

/** Rows as a reader gave them, trimmed and held to the limits. */
export function tidyRows(raw: string[][]): string[][] {
  const rows = raw.map((cells) => {
    const trimmed = cells.map((cell) => cell.trim());
    return trimmed.slice(0, trimmed.findLastIndex(Boolean) + 1);
  });
  rows.length = rows.findLastIndex((cells) => cells.length > 0) + 1;
  if (rows.length > SHEET_LIMITS.rows) {
    throw new InputError(`The list has over ${SHEET_LIMITS.rows} rows, the most that can be read.`);
  }
  for (const [index, cells] of rows.entries()) {
    if (cells.length > SHEET_LIMITS.columns) {
      throw new InputError(`Row ${index + 1} has over ${SHEET_LIMITS.columns} columns, the most that can be read.`);
    }
    const long = cells.findIndex((cell) => cell.length > SHEET_LIMITS.cellLength);
    if (long >= 0) {
      throw new InputError(`Cell ${columnLetter(long)}${index + 1} has over ${SHEET_LIMITS.cellLength} characters.`);
    }
  }
  return rows;
}
