import { add, between, direction, distance, type Point, scale, tenthPoint } from "../../../geometry/point.ts";

/**
 * The corners once the side that leaves one of them has a new length. In a closed outline of four or more, the next
 * side is pushed along whole, so that square corners stay square. In a wall, all that follows is.
 */
export function withSideLength(corners: Point[], closed: boolean, index: number, length: number): Point[] {
  const after = (steps: number): number => (index + steps) % corners.length;
  const [from, to] = [corners[index], corners[after(1)]];
  const shift = scale(direction(from, to), length - distance(from, to));
  const moves = (i: number): boolean => (closed ? i === after(1) || (i === after(2) && corners.length > 3) : i > index);
  return corners.map((corner, i) => (moves(i) ? tenthPoint(add(corner, shift)) : corner));
}

/** A new corner halfway along the side that leaves one; after a wall's last corner, a metre further on. */
export function withCornerAfter(corners: Point[], closed: boolean, index: number): Point[] {
  const from = corners[index];
  const added =
    closed || index < corners.length - 1
      ? between(from, corners[(index + 1) % corners.length])
      : add(from, scale(direction(corners[index - 1], from), 1000));
  return corners.toSpliced(index + 1, 0, tenthPoint(added));
}
