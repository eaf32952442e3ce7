import type { Underlay } from "../../../plan/underlay.ts";
import type { Pen } from "../../canvas/paint/pen.ts";

export type Placing = Omit<Underlay, "picture">;

export function paintPicture(pen: Pen, bitmap: ImageBitmap, { x, y, width, depth, rotation = 0 }: Placing): void {
  const { context, zoom } = pen;
  context.save();
  context.translate(...pen.pixel([x, y]));
  context.rotate((rotation * Math.PI) / 180);
  // Otherwise a drawing's hairlines fall between the pixels when it is shrunk.
  context.imageSmoothingQuality = "medium";
  context.drawImage(bitmap, (-width * zoom) / 2, (-depth * zoom) / 2, width * zoom, depth * zoom);
  context.restore();
}

/** Faint, and in the theme's own ink, so that what is traced stands out from it. */
export function paintUnderlay(pen: Pen, bitmap: ImageBitmap, placing: Placing): void {
  const { context, view } = pen;
  const isDark = matchMedia("(prefers-color-scheme: dark)").matches;
  // Turning the floor light, darkening it and turning it back leaves light lines on a dark floor.
  const invertIfDark = (): void => {
    if (!isDark) return;
    context.globalCompositeOperation = "difference";
    context.fillStyle = "white";
    context.fillRect(0, 0, view.width, view.height);
  };
  context.save();
  invertIfDark();
  context.globalCompositeOperation = "multiply";
  pen.faded(0.5, () => paintPicture(pen, bitmap, placing));
  invertIfDark();
  context.restore();
}
