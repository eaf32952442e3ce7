import type { Point } from "../../../geometry/point.ts";
import { MAX } from "../../../plan/fields.ts";
import { InputError } from "../../../plan/input-error.ts";
import type { Picture } from "../../../plan/underlay.ts";

/** In pixels. At this size a hall of 40 m is drawn to the centimetre, and every tablet's canvas holds it. */
export const LONGEST_SIDE = 4096;
const QUALITY = 0.85;

/** A white canvas for something `width` by `height`, enlarged by `zoom`. */
export function blankSheet([width, height]: Point, zoom: number): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [width, height].map((side) => Math.max(1, Math.round(side * zoom)));
  // Kept off the graphics card, as all of it is about to be read back.
  const context = canvas.getContext("2d", { alpha: false, willReadFrequently: true });
  if (!context) throw new InputError("This device has too little memory for it.");
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  return context;
}

/** Only its pixels are kept, so a photo's place and camera do not travel with the plan. */
export async function pictureOf({ canvas }: CanvasRenderingContext2D): Promise<Picture> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
  if (!blob) throw new InputError("This device has too little memory for it.");
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(blob);
  });
  const [, jpeg] = String(reader.result).split(",");
  if (jpeg.length > MAX.pictureCharacters) throw new InputError("It has too much detail to keep. Crop it to the room.");
  return { jpeg };
}
