import { readSheets } from "../../exchange/sheets/read.ts";
import type { Sheet } from "../../exchange/sheets/sheet.ts";
import {
  type Choices,
  describeSkipped,
  type Layout,
  layoutOf,
  type Skipped,
  type Table,
} from "../../exchange/sheets/table.ts";
import { InputError } from "../../plan/input-error.ts";
import { checkFileSize } from "../../plan/parse.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Offer } from "../../workspace/offer.ts";

export interface PreviewRequest<Field extends string, Options> {
  plan: Plan;
  /** A file, or pasted text. */
  source: Blob | string;
  choices: Choices<Field>;
  options: Options;
}

/** What importing a list of any kind would do. */
export interface Outlook {
  summary: string;
  remarks: string[];
  skipped: { what: string; reason: string }[];
  /** Absent if the plan already agrees with the list. */
  offer?: Offer;
}

/** As much as could be made out: a fault in the names still leaves the columns to be corrected. */
export interface Preview<Field extends string, Seen> {
  layout?: Layout<Field>;
  outlook?: Seen;
  fault?: string;
}

export const describedAll = (skipped: Skipped[]): Outlook["skipped"] =>
  skipped.map((part) => ({ what: describeSkipped(part), reason: part.reason }));

export async function previewOf<Field extends string, Seen>(
  source: Blob | string,
  find: (sheets: Sheet[]) => Table<Field>,
  see: (table: Table<Field>) => Seen,
): Promise<Preview<Field, Seen>> {
  let layout: Layout<Field> | undefined;
  try {
    if (typeof source !== "string") checkFileSize(source.size);
    const sheets = await readSheets(typeof source === "string" ? source : new Uint8Array(await source.arrayBuffer()));
    const table = find(sheets);
    layout = layoutOf(sheets, table);
    return { layout, outlook: see(table) };
  } catch (error) {
    if (error instanceof InputError) return { layout, fault: error.message };
    throw error;
  }
}
