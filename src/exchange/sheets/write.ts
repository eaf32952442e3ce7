import type { SheetFormat } from "./format.ts";
import { defused } from "./formulas.ts";

/** The byte order mark tells Excel that it is UTF-8. Quotes keep a cell whole under any separator. */
async function csvOf(rows: string[][]): Promise<Uint8Array<ArrayBuffer>> {
  const { default: Papa } = await import("papaparse");
  const text = Papa.unparse(
    rows.map((cells) => cells.map(defused)),
    { quotes: true },
  );
  return new TextEncoder().encode(`\ufeff${text}\r\n`);
}

/** What the writer would drop, and an underscore that would be read as the start of such a code as "_x0041_". */
const NEEDS_CODE = /(?![\t\n])[\p{Cc}\ufffd-\uffff]|_(?=x[\da-f]{4}_)/giu;

const coded = (character: string): string =>
  `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`;

/** The writer keeps its strings in a plain object, and loses a word such as "constructor" unless a space follows. */
const literal = (text: string): string => (text in {} ? `${text} ` : text.replace(NEEDS_CODE, coded));

const COLUMN_WIDTH = { least: 8, most: 40 };

async function xlsxOf(rows: string[][], name: string): Promise<Uint8Array<ArrayBuffer>> {
  const { default: writeExcelFile } = await import("write-excel-file/universal");
  const cells = rows.map((row, index) =>
    row.map((value) =>
      value ? { value: literal(value), type: String, ...(index === 0 && { fontWeight: "bold" as const }) } : null,
    ),
  );
  const columns = rows[0].map((_, column) => {
    const longest = rows.reduce((most, row) => Math.max(most, row[column].length + 2), COLUMN_WIDTH.least);
    return { width: Math.min(longest, COLUMN_WIDTH.most) };
  });
  const blob = await writeExcelFile(cells, { sheet: name, columns, stickyRowsCount: 1 }).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}

/** A file of rows of equal length, with the headings first. Every cell is text: none runs as a formula. */
export const writeSheet = (rows: string[][], format: SheetFormat, name: string): Promise<Uint8Array<ArrayBuffer>> =>
  format === "csv" ? csvOf(rows) : xlsxOf(rows, name);
