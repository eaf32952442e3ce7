import { strToU8, zipSync } from "fflate";
import { formatReceipt, type Published } from "../../receipts/receipt.ts";
import { makeExport, type Workshop } from "../export/export.ts";
import type { Exported } from "../export/options.ts";
import { handoutsOf } from "./handouts.ts";

export interface PublicationRequest {
  /** A plan's publications, oldest first. The file is of the last. */
  publications: Published[];
  /** The printed rota, or that with the receipt and everyone's message and calendar file. */
  format: "pdf" | "zip";
}

/** The plan itself is never among the files, since it holds pay. */
export async function writePublication(
  { publications, format }: PublicationRequest,
  workshop: Workshop,
): Promise<Exported> {
  const { plan, receipt } = publications[publications.length - 1];
  const { firstPage: _, ...printed } = await makeExport(plan, "rota-pdf", { receipts: publications }, workshop);
  if (format === "pdf") return printed;

  const files: Record<string, Uint8Array> = {
    "Rota.pdf": printed.bytes,
    "receipt.json": strToU8(formatReceipt(receipt)),
  };
  for (const { fileName, subject, message, calendar } of handoutsOf(publications)) {
    files[`${fileName}.txt`] = strToU8(`${subject}\n\n${message}`);
    if (calendar) files[`${fileName}.ics`] = strToU8(calendar);
  }
  const bytes = zipSync(files, { mtime: receipt.body.issuedAt }) as Uint8Array<ArrayBuffer>;
  return { ...printed, bytes, fileName: printed.fileName.replace(/pdf$/, "zip"), mediaType: "application/zip" };
}
