import type { Point } from "../../geometry/point.ts";
import type { Shape } from "../../geometry/shape.ts";
import type { Item } from "../../plan/item.ts";
import type { Use } from "../../plan/venue.ts";
import type { Furniture } from "./furniture.ts";
import type { LayoutRequest } from "./request.ts";
import type { Widths } from "./widths.ts";

/** Places at an even `pitch`, with `aisle` more after `every` so many. */
export interface Spacing {
  pitch: number;
  every?: number;
  aisle?: number;
}

/** One place of a pattern, for a table or a chair. Neighbours in a row have consecutive `column`s unless an aisle parts them. */
export interface Cell {
  x: number;
  y: number;
  row: number;
  column: number;
}

/** An item that has no id yet, and the cells that it stands on. */
export interface Piece {
  item: Item;
  cells: Cell[];
}

/** What one cell needs of the floor. */
export interface Claim {
  /** Its footprint, about the origin. */
  body: Shape;
  /** Clear floor between it and walls or other furniture. */
  margin: number;
  /** Clear floor before the stage. With it, nobody sits beside the stage or out of its sight. */
  setback?: number;
}

/** One way to repeat a style over the floor, front at the top. */
export interface Pattern extends Claim {
  across: Spacing;
  down: Spacing;
  /** Every other row is shifted by half a pitch. */
  staggered?: boolean;
  /** The clear floor between chair backs, or between rows. */
  gap: number;
  /** How generous it is, in millimetres. The most generous pattern that holds everyone is used. */
  ease: number;
  /** How many people so many cells hold, stock allowing. */
  holds(cells: number): number;
  /** `cells` are in reading order. */
  furnish(cells: Cell[]): Piece[];
}

/** What a style is told. */
export interface Brief {
  request: LayoutRequest;
  widths: Widths;
  furniture: Furniture;
  focus?: Point;
  /** How many wheelchair places so many new seats call for. */
  wheelchairsAmong(seats: number): number;
}

export interface Style {
  /** What the room is then used for. */
  use: Use;
  /** Whether everyone looks one way. */
  audience: boolean;
  /** Whether, to seat everyone, its grid may stand anywhere, and a table outside it. */
  squeezes?: boolean;
  patterns(brief: Brief): Pattern[];
}
