import { InputError } from "../../../plan/input-error.ts";
import type { Picture } from "../../../plan/underlay.ts";

/** A small file can unpack to more than a device's memory. */
const MOST_PIXELS = 150_000_000;

const unreadable = (): never => {
  throw new InputError("It is damaged, or not a picture that this browser can read. Save it as a PDF, JPEG or PNG.");
};

/** An image file, the right way up. Its size is read, and judged, before its pixels are. */
export async function decodeImage(file: Blob): Promise<ImageBitmap> {
  const image = new Image();
  await new Promise((resolve) => {
    image.onload = image.onerror = resolve;
    image.src = URL.createObjectURL(file);
  });
  URL.revokeObjectURL(image.src);
  if (image.naturalWidth * image.naturalHeight > MOST_PIXELS) {
    throw new InputError(`It has over ${MOST_PIXELS / 1e6} million pixels. Save it smaller, or crop it to the room.`);
  }
  return createImageBitmap(file).catch(unreadable);
}

export async function decodePicture({ jpeg }: Picture): Promise<ImageBitmap> {
  const text = atob(jpeg);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return decodeImage(new Blob([bytes], { type: "image/jpeg" }));
}
