import { BoxIndex, boxOf } from "../../../geometry/box.ts";
import { formatLength } from "../../../geometry/length.ts";
import { crossing, type Point } from "../../../geometry/point.ts";
import { segmentsOf } from "../../../geometry/polygon.ts";
import { MAX } from "../../../plan/fields.ts";
import { InputError } from "../../../plan/input-error.ts";
import { DRAWING_MAX } from "../drawing.ts";
import { likelyUnit, UNIT_NAMES } from "../units.ts";
import { THICKEST } from "./gaps.ts";

/** No side of a room is shorter. */
const SMALLEST = 1500;

export function checkSize(length: number, millimetres: number): void {
  const size = length * millimetres;
  if (size >= SMALLEST && size <= MAX.side - 2 * THICKEST) return;
  const fault = size < SMALLEST ? `only ${formatLength(size)} across` : "over the 1 km that a plan may be across";
  throw new InputError(`In this unit the drawing is ${fault}. It may be in ${UNIT_NAMES[likelyUnit(length)]}.`);
}

const tooDetailed = (fault: string): InputError =>
  new InputError(`These layers hold ${fault}. Choose only those with walls and columns.`);

/** Lines that crowd each other without crossing are work too, though less of it. */
const NEIGHBOURS_TO_A_CROSSING = 100;

/** Clipping takes time for each line and each crossing, and a cross-hatched floor has millions of those. */
export function checkDetail(lines: Point[][]): void {
  const { chosenSteps, crossings } = DRAWING_MAX;
  if (lines.reduce((sum, line) => sum + line.length - 1, 0) > chosenSteps) {
    throw tooDetailed(`over ${chosenSteps.toLocaleString("en")} lines`);
  }
  const steps = new BoxIndex(lines.flatMap(segmentsOf), boxOf);
  let count = 0;
  for (const step of steps.all) {
    for (const other of steps.near(boxOf(step))) {
      const share = crossing(...step, ...other) ?? 0;
      // Each pair is met from both sides.
      count += share > 0 && share < 1 ? 1 / 2 : 1 / NEIGHBOURS_TO_A_CROSSING;
    }
    if (count > crossings) throw tooDetailed("too many lines that cross or crowd each other, as hatching does");
  }
}
