import type { Command } from "../../../commands/dispatch.ts";
import type { Box } from "../../../geometry/box.ts";
import type { Point } from "../../../geometry/point.ts";
import type { Segment } from "../../../geometry/polygon.ts";

/** A mouse, pen or finger, in the plan's terms. */
export interface Pointer {
  at: Point;
  zoom: number;
  touch?: boolean;
  /** Shift is held, or a finger rested before it moved. */
  adds?: boolean;
  /** Alt is held: nothing snaps. */
  free?: boolean;
}

/** How far from a pointer a thing may be and still be meant, in millimetres. */
export const reachOf = ({ zoom, touch }: Pointer): number => (touch ? 14 : 6) / zoom;

/** A dimension line. */
export interface Tape {
  span: Segment;
  /** Negative where two things overlap. */
  length: number;
  /** What the length is, if it is one that things snap to. */
  note?: string;
}

/** What a gesture would do if it ended now, and what to show meanwhile. */
export interface Draft {
  commands?: Command[];
  /** For undo and screen readers. */
  label?: string;
  /** Why it has no commands to offer. */
  refusal?: string;
  /** The selection that it leaves. */
  selects?: string[];
  tapes?: Tape[];
  /** The lines that it has snapped to. */
  guides?: Segment[];
  marquee?: Box;
  /** A line that is being drawn. */
  sketch?: Point[];
  caption?: { at: Point; text: string };
}

/** A drag that has begun. It is pure: each position gives a whole draft, and only the last is committed. */
export type Gesture = (pointer: Pointer) => Draft;
