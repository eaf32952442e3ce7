import { InputError } from "../../plan/input-error.ts";
import { checkFileSize, decodeFile } from "../../plan/parse.ts";
import type { Sheet } from "./sheet.ts";

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

async function sheetsOf(source: Uint8Array | string): Promise<Sheet[]> {
  if (typeof source === "string") return [(await import("./delimited.ts")).readDelimited(source)];
  const startsWith = (signature: number[]): boolean => signature.every((byte, index) => source[index] === byte);
  if (startsWith(ZIP)) return (await import("./workbook.ts")).readWorkbook(source);
  if (startsWith(OLD_OFFICE)) {
    throw new InputError("This is an old XLS workbook, or one with a password. Save it as XLSX, with no password.");
  }
  return sheetsOf(decodeFile(source));
}

/** The sheets that hold anything, from pasted text or the bytes of a CSV, TSV or XLSX file. There is at least one. */
export async function readSheets(source: Uint8Array | string): Promise<Sheet[]> {
  checkFileSize(source.length);
  const sheets = (await sheetsOf(source)).filter(({ rows }) => rows.length > 0);
  if (sheets.length === 0) throw new InputError("The list is empty.");
  return sheets;
}
