import { boxCentre, boxOf, sidesOf } from "../../geometry/box.ts";
import { crossing, type Point } from "../../geometry/point.ts";
import { edgesOf } from "../../geometry/polygon.ts";
import type { Pen } from "../pen.ts";
import type { LabelRoom } from "../text.ts";

/** The longest stretch of the line from `a` to `b` that is inside an outline, as shares of its length. */
function longestChord(outline: Point[], a: Point, b: Point): [from: number, to: number] {
  const shares = edgesOf(outline)
    .flatMap((edge) => crossing(a, b, ...edge) ?? [])
    .sort((p, q) => p - q);
  let longest: [number, number] = [0.5, 0.5];
  for (let i = 1; i < shares.length; i += 2) {
    if (shares[i] - shares[i - 1] > longest[1] - longest[0]) longest = [shares[i - 1], shares[i]];
  }
  return longest;
}

/** Where a label goes in an outline. The middle of its box will not do: for an L, that is outside it. */
export function labelRoomIn(outline: Point[]): LabelRoom {
  const box = boxOf(outline, 1);
  const [wide, tall] = sidesOf(box);
  // A little off the middle, where a drawing on a grid is unlikely to have a corner.
  const level = boxCentre(box)[1] + 0.37;
  const [left, right] = longestChord(outline, [box.minX, level], [box.maxX, level]);
  const x = box.minX + (wide * (left + right)) / 2 + 0.37;
  const [top, bottom] = longestChord(outline, [x, box.minY], [x, box.maxY]);
  return {
    at: [x, box.minY + (tall * (top + bottom)) / 2],
    width: wide * (right - left),
    depth: tall * (bottom - top),
  };
}

/** Fills an outline with diagonal lines a few pixels apart. */
export function hatch(pen: Pen, outline: Point[], colour: string): void {
  const { context, view } = pen;
  const box = boxOf(outline.map((corner) => pen.pixel(corner)));
  const [top, bottom] = [Math.max(0, box.minY), Math.min(view.height, box.maxY)];
  pen.within(outline, () => {
    context.beginPath();
    for (let x = Math.max(0, box.minX); x < Math.min(view.width, box.maxX) + bottom - top; x += 10) {
      context.moveTo(x, top);
      context.lineTo(x - (bottom - top), bottom);
    }
    pen.faded(0.25, () => pen.ink({ stroke: colour }));
  });
}
