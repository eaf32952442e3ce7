import { strToU8, zipSync } from "fflate";
import { formatReceipt, type Published } from "../../receipts/receipt.ts";
import type { Edition } from "../paper/edition.ts";
import { writePdf } from "../paper/pdf/write.ts";
import type { PaperSize } from "../paper/sizes.ts";
import { momentText, versionOf } from "../paper/standing.ts";
import type { ReadFont } from "../paper/type/faces.ts";
import { type Typeset, typeset } from "../paper/type/typesetter.ts";
import { handoutsOf } from "./handouts.ts";
import { printedRota } from "./printed.ts";

export interface PublicationRequest {
  /** A plan's publications, oldest first. The file is of the last. */
  publications: Published[];
  /** The printed rota, or that with the receipt and everyone's message and calendar file. */
  format: "pdf" | "zip";
  size: PaperSize;
}

/** The plan itself is never among the files, since it holds pay. */
export async function writePublication(
  { publications, format, size }: PublicationRequest,
  readFont: ReadFont,
): Promise<Typeset<Uint8Array<ArrayBuffer>>> {
  const { plan, receipt, circular } = publications[publications.length - 1];
  const { planHash, issuedAt } = receipt.body;
  const standing = `Published ${momentText(new Date(issuedAt))}`;
  const edition: Edition = { name: plan.name, version: versionOf(planHash), draft: false, standing };
  const set = await typeset(readFont, (type) => printedRota({ type, edition, size }, plan, circular.note));
  const pdf = await writePdf(set.result, `Rota: ${plan.name}`);
  if (format === "pdf") return { ...set, result: pdf };

  const files: Record<string, Uint8Array> = { "Rota.pdf": pdf, "receipt.json": strToU8(formatReceipt(receipt)) };
  for (const { fileName, subject, message, calendar } of handoutsOf(publications)) {
    files[`${fileName}.txt`] = strToU8(`${subject}\n\n${message}`);
    if (calendar) files[`${fileName}.ics`] = strToU8(calendar);
  }
  return { ...set, result: zipSync(files, { mtime: issuedAt }) as Uint8Array<ArrayBuffer> };
}
