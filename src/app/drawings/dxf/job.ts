import type { Drawing } from "../../../exchange/drawings/drawing.ts";
import { readDxf } from "../../../exchange/drawings/dxf/read.ts";
import { type DrawingChoices, type DrawingPreview, previewOf } from "../../../exchange/drawings/preview.ts";
import { checkFileSize } from "../../../plan/parse.ts";

export interface DrawingRequest {
  file: File;
  /** The same for every request about one file. */
  key: string;
  choices: DrawingChoices;
}

/** So that choosing another layer need not read the file again. */
let last: { key: string; drawing: WeakRef<Drawing> } | undefined;

export async function previewDrawing({ file, key, choices }: DrawingRequest): Promise<DrawingPreview> {
  checkFileSize(file.size);
  const drawing = (last?.key === key && last.drawing.deref()) || readDxf(new Uint8Array(await file.arrayBuffer()));
  last = { key, drawing: new WeakRef(drawing) };
  return previewOf(drawing, choices);
}
