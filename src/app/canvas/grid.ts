import { FOOT, INCH, type Units } from "../../geometry/length.ts";
import { type Point, tenth } from "../../geometry/point.ts";

/** Each spacing is a whole multiple of the one before, so a coarser grid lies on every finer one. */
const SPACINGS: Record<Units, number[]> = {
  metric: [10, 50, 100, 500, 1000, 5000, 10_000, 50_000, 100_000, 500_000],
  imperial: [INCH, 3 * INCH, 6 * INCH, ...[1, 5, 10, 50, 100, 500, 1000].map((feet) => feet * FOOT)],
};

/** The finest round spacing of at least `millimetres`, or else the coarsest there is. */
export function spacingOver(millimetres: number, units: Units): number {
  const spacings = SPACINGS[units];
  return spacings.find((spacing) => spacing >= millimetres) ?? spacings[spacings.length - 1];
}

/** Between the lines that are drawn. */
export const gridSpacing = (zoom: number, units: Units): number => spacingOver(12 / zoom, units);

/** What a drag moves by: finer than the lines, but never so fine that a hand cannot choose. */
export const snapSpacing = (zoom: number, units: Units): number => spacingOver(3 / zoom, units);

export const roundTo = (value: number, spacing: number): number => tenth(Math.round(value / spacing) * spacing);

export const onGrid = ([x, y]: Point, spacing: number): Point => [roundTo(x, spacing), roundTo(y, spacing)];
