import Flatbush from "flatbush";
import type { Point } from "./point.ts";

export interface Box {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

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

export const boxAround = (boxes: Box[]): Box =>
  boxOf(
    boxes.flatMap(({ minX, minY, maxX, maxY }): Point[] => [
      [minX, minY],
      [maxX, maxY],
    ]),
  );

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
    const found = this.#tree?.search(box.minX - margin, box.minY - margin, box.maxX + margin, box.maxY + margin);
    return found?.map((index) => this.all[index]) ?? [];
  }
}
