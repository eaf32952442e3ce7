import { type Palette, TOKENS } from "../../../drawing/palette.ts";

export function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(TOKENS.map((token) => [token, style.getPropertyValue(`--${token}`)])) as Palette;
}

/** An opaque tint, which unlike a translucent one is no darker where it is laid twice. */
export const tint = (colour: string, percent: number, ground: string): string =>
  `color-mix(in srgb, ${colour} ${percent}%, ${ground})`;
