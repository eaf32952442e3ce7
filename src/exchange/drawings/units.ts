import { millimetresIn, type Unit } from "../../geometry/parse-length.ts";

export const UNIT_NAMES: Record<Unit, string> = {
  mm: "millimetres",
  cm: "centimetres",
  m: "metres",
  in: "inches",
  ft: "feet",
};

/** The longer side of a venue, in millimetres. */
const VENUE = { least: 3000, usual: 20_000, most: 300_000 };

/** The declared unit if it gives a drawing of this length the size of a venue; else the one that comes nearest. */
export function likelyUnit(length: number, declared?: Unit): Unit {
  const sizeIn = (unit: Unit): number => length * millimetresIn(unit);
  if (declared && sizeIn(declared) >= VENUE.least && sizeIn(declared) <= VENUE.most) return declared;
  // Plans are seldom drawn in centimetres or feet, so those must fit much better to win.
  const oddness = (unit: Unit): number =>
    Math.abs(Math.log(sizeIn(unit) / VENUE.usual)) + (unit === "ft" ? 1.2 : unit === "cm" ? 0.3 : 0);
  return (Object.keys(UNIT_NAMES) as Unit[]).reduce((best, unit) => (oddness(unit) < oddness(best) ? unit : best));
}
