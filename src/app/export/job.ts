import { makeExport } from "../../exchange/export/export.ts";
import type { ExportKind } from "../../exchange/export/kinds.ts";
import type { Exported, ExportOptions } from "../../exchange/export/options.ts";
import type { Plan } from "../../plan/plan.ts";
import { readFont } from "../worker/fonts.ts";
import { rasterise } from "./rasterise.ts";

export interface ExportRequest {
  plan: Plan;
  kind: ExportKind;
  options: ExportOptions;
}

/** `preview` is its first page, as a PNG file. */
export type Previewed = Exported & { preview?: Uint8Array<ArrayBuffer> };

/** In pixels, along the longer side. */
const PREVIEW = 1400;

export async function exportWithPreview({ plan, kind, options }: ExportRequest): Promise<Previewed> {
  const { firstPage, ...file } = await makeExport(plan, kind, options, { readFont, rasterise });
  if (!firstPage) return file;
  const width = Math.round(PREVIEW * Math.min(1, firstPage.width / firstPage.height));
  return { ...file, preview: await rasterise(firstPage, width) };
}
