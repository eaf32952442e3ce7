import type { Glyph } from "fontkit";
import { heading } from "../../geometry/point.ts";
import { brief, type Step, type TextMark } from "./page.ts";

export const pathData = (steps: Step[]): string =>
  steps.map(([command, ...coordinates]) => command + coordinates.map(brief).join(" ")).join("");

export type Matrix = [a: number, b: number, c: number, d: number, x: number, y: number];

/** Each glyph of a text, with what takes its outline from the font's own units to its place on the page. */
export function glyphsOf({ line, at, size, turn = 0 }: TextMark): { glyph: Glyph; matrix: Matrix }[] {
  const [cos, sin] = heading(turn).map((part) => part * size);
  return line.glyphs.map(({ font: { unitsPerEm }, glyph, x, y }) => {
    const [a, b] = [cos / unitsPerEm, sin / unitsPerEm];
    return { glyph, matrix: [a, b, b, -a, at[0] + x * cos + y * sin, at[1] + x * sin - y * cos] };
  });
}
