import { norm, type Point } from "../geometry/point.ts";

/** An item's shift from where the plan had it, and its turn about its own centre. */
export interface Move {
  by: Point;
  turn: number;
}

/** By item id. */
export type Moves = Map<string, Move>;

export const STILL: Move = { by: [0, 0], turn: 0 };

export const lengthOf = (shift: Point): number => norm(shift[0], shift[1]);

export const isStill = ({ by, turn }: Move): boolean => turn === 0 && lengthOf(by) < 0.05;

/** Touching an item at all costs as much as carrying it this far, in millimetres. */
export const TOUCH_COST = 1000;

/** What a search would rather have. Prices are in millimetres of carrying. */
export interface Taste {
  touch: number;
  carry(length: number): number;
  /** Turning adds nothing to a repair's cost, but a planner would rather not unless it saves this much. */
  turn: number;
  /** For each row or column that an item leaves. Joining one earns as much. */
  outOfLine: number;
}

export const AIMS = ["least-moving", "neatest-rows", "fewest-items", "smallest-nudges"] as const;
export type Aim = (typeof AIMS)[number];

export const TASTES: Record<Aim, Taste> = {
  "least-moving": { touch: TOUCH_COST, carry: (length) => length, turn: 300, outOfLine: 120 },
  "fewest-items": { touch: 20 * TOUCH_COST, carry: (length) => length, turn: 300, outOfLine: 120 },
  "smallest-nudges": { touch: 100, carry: (length) => length + (length * length) / 200, turn: 10_000, outOfLine: 30 },
  "neatest-rows": { touch: 5 * TOUCH_COST, carry: (length) => length, turn: 300, outOfLine: 2400 },
};
