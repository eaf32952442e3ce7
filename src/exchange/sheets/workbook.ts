import { unzipSync } from "fflate";
import readExcelFile from "read-excel-file/universal";
import { InputError } from "../../plan/input-error.ts";
import { SHEET_LIMITS, type Sheet, tidyRows } from "./sheet.ts";

function textOf(cell: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? "");
  return Number.isNaN(cell.getTime()) ? "" : cell.toISOString().slice(0, 16).replace("T00:00", "").replace("T", " ");
}

/** From the archive's index alone, so that a small file cannot fill the memory. */
function checkUnpackedSize(bytes: Uint8Array): void {
  let size = 0;
  unzipSync(bytes, {
    filter: ({ originalSize }) => {
      size += originalSize;
      return false;
    },
  });
  if (size > SHEET_LIMITS.unpackedBytes) {
    throw new InputError(`The workbook unpacks to over ${SHEET_LIMITS.unpackedBytes / 1e6} MB, the most that is read.`);
  }
}

/** Each sheet of an XLSX file. A formula gives its last result, and a date reads as "2026-10-02 09:14". */
export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    checkUnpackedSize(bytes);
    const sheets = await readExcelFile(new Blob([bytes as Uint8Array<ArrayBuffer>]));
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: tidyRows(data.map((cells) => cells.map(textOf))) }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError("The file is damaged, or is not an XLSX workbook. Save it again as XLSX or as CSV UTF-8.");
  }
}
