import type { Unit } from "../../geometry/parse-length.ts";
import type { Point } from "../../geometry/point.ts";

/** A line or a curve as short straight steps. A closed one ends on its first point. */
export interface Stroke {
  points: Point[];
  /** Of a line that is drawn with a width. */
  width?: number;
}

export interface Layer {
  name: string;
  /** Frozen or switched off by whoever saved the drawing. */
  hidden: boolean;
  strokes: Stroke[];
}

/** Such as 63 of `DIMENSION`, because they are "text or a dimension". */
export interface Skipped {
  type: string;
  reason: string;
  count: number;
}

/** A CAD drawing with its blocks in place, in its own unit, with y pointing down as a plan's does. */
export interface Drawing {
  /** What the file says, which is often wrong. */
  declaredUnit?: Unit;
  /** Those with any strokes, by name. */
  layers: Layer[];
  skipped: Skipped[];
}

/** A drawing past any of these is refused before the work is done. */
export const DRAWING_MAX = {
  /** With every block counted as often as it is placed. */
  entities: 500_000,
  points: 3_000_000,
  /** Blocks within blocks. */
  depth: 32,
  /** Straight steps on the layers that become the room. */
  chosenSteps: 20_000,
  /** Between those steps. */
  crossings: 20_000,
};

export const describeSkipped = ({ type, reason, count }: Skipped): string => `${count} ${type} (${reason})`;
