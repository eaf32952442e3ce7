import Flatbush from "flatbush";
import type { Point } from "./point.ts";

export interface Box {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

export const cornersOfBox = ({ minX, minY, maxX, maxY }: Box): Point[] => [
  [minX, minY],
  [maxX, minY],
  [maxX, maxY],
  [minX, maxY],
];

export function boxOf(points: Point[], margin = 0): Box {
  let minX = Infinity;
  let minY = Infinity;
  let maxX = -Infinity;
  let maxY = -Infinity;
  for (const point of points) {
    minX = Math.min(minX, point[0]);
    minY = Math.min(minY, point[1]);
    maxX = Math.max(maxX, point[0]);
    maxY = Math.max(maxY, point[1]);
  }
  return { minX: minX - margin, minY: minY - margin, maxX: maxX + margin, maxY: maxY + margin };
}

export function boxAround(boxes: Box[]): Box {
  const all = boxOf([]);
  for (const box of boxes) {
    all.minX = Math.min(all.minX, box.minX);
    all.minY = Math.min(all.minY, box.minY);
    all.maxX = Math.max(all.maxX, box.maxX);
    all.maxY = Math.max(all.maxY, box.maxY);
  }
  return all;
}

export const sidesOf = (box: Box): [width: number, depth: number] => [box.maxX - box.minX, box.maxY - box.minY];

export const boxCentre = (box: Box): Point => [(box.minX + box.maxX) / 2, (box.minY + box.maxY) / 2];

export const boxesMeet = (a: Box, b: Box, margin = 0): boolean =>
  a.minX <= b.maxX + margin && b.minX <= a.maxX + margin && a.minY <= b.maxY + margin && b.minY <= a.maxY + margin;

/** A fixed list of things, searched by their boxes. */
export class BoxIndex<T> {
  readonly all: T[];
  readonly #tree: Flatbush | undefined;

  constructor(all: T[], boxFor: (entry: T) => Box) {
    this.all = all;
    if (all.length === 0) return;
    this.#tree = new Flatbush(all.length, 8);
    for (const entry of all) {
      const { minX, minY, maxX, maxY } = boxFor(entry);
      this.#tree.add(minX, minY, maxX, maxY);
    }
    this.#tree.finish();
  }

  /** Everything whose box comes within `margin` of `box`. */
  near(box: Box, margin = 0): T[] {
    const found: unknown[] =
      this.#tree?.search(box.minX - margin, box.minY - margin, box.maxX + margin, box.maxY + margin) ?? [];
    // In place: an audit asks thousands of times, and a second array each time shows.
    for (let i = 0; i < found.length; i++) found[i] = this.all[found[i] as number];
    return found as T[];
  }
}
