import { InputError } from "../../../plan/input-error.ts";
import { checkFileSize } from "../../../plan/parse.ts";
import type { Picture } from "../../../plan/underlay.ts";
import { decodeImage, decodePicture } from "./decode.ts";
import { blankSheet, LONGEST_SIDE, pictureOf } from "./sheet.ts";

export interface ReadPicture {
  picture: Picture;
  bitmap: ImageBitmap;
  pages: number;
}

async function drawImage(file: File): Promise<{ sheet: CanvasRenderingContext2D; pages: number }> {
  const image = await decodeImage(file);
  const { width, height } = image;
  const sheet = blankSheet([width, height], Math.min(1, LONGEST_SIDE / Math.max(width, height)));
  sheet.drawImage(image, 0, 0, sheet.canvas.width, sheet.canvas.height);
  image.close();
  return { sheet, pages: 1 };
}

/** A page of a PDF, a photo or a scan, as a plan keeps it. Throws an `InputError` if it is broken or too large. */
export async function readPicture(file: File, page: number, signal: AbortSignal): Promise<ReadPicture> {
  checkFileSize(file.size);
  if (file.size === 0) throw new InputError("The file is empty.");
  const isPdf = (await file.slice(0, 1024).text()).includes("%PDF-");
  const { sheet, pages } = isPdf
    ? await (await import("./pdf.ts")).drawPage(file, page, signal)
    : await drawImage(file);
  const picture = await pictureOf(sheet);
  return { picture, bitmap: await decodePicture(picture), pages };
}
