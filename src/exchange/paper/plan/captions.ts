import type { Figure, Scene } from "../../../drawing/scene.ts";
import { inTwoLines, LINE_HEIGHT, widthOf, write } from "../../../drawing/text.ts";
import { toPlan } from "../../../drawing/view.ts";
import { boxCentre, boxesMeet, boxOf, sidesOf } from "../../../geometry/box.ts";
import { add, type Point, subtract } from "../../../geometry/point.ts";
import { numberInLabel } from "../../../plan/fresh.ts";
import { presenceOf } from "../../../plan/item.ts";
import type { PaperPen } from "./pen.ts";

/** In pixels. */
const SIZE = 10;
const GAP = 3;

/** Below, above, right and left. */
const SIDES: Point[] = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
];

/** Whether it has a name that a reader would miss. A table's number is no use anywhere but on the table. */
export const isNamed = ({ item }: Figure): boolean =>
  (item.type === "fixture" || item.type === "table") && Boolean(item.label) && !numberInLabel(item);

/** Writes the label of a figure that is too small for it on free floor beside it, and says whether there was any. */
export function captionBeside(pen: PaperPen, scene: Scene, figure: Figure): boolean {
  const { item, box } = figure;
  const { label = "" } = item;
  const reach = sidesOf(box).map((side) => (side * pen.zoom) / 2 + GAP);
  for (const lines of [[label], inTwoLines(label)]) {
    const half: Point = [
      (SIZE * Math.max(...lines.map((line) => widthOf(pen, line)))) / 2,
      (SIZE * LINE_HEIGHT * lines.length) / 2,
    ];
    for (const [x, y] of SIDES) {
      const at = add(pen.pixel(boxCentre(box)), [x * (reach[0] + half[0]), y * (reach[1] + half[1])]);
      const corners = [subtract(at, half), add(at, half)];
      const floor = boxOf(corners.map((corner) => toPlan(pen.view, corner)));
      const isTaken =
        scene.sides.near(floor).length > 0 ||
        scene.index
          .near(floor)
          .some(
            (other) =>
              presenceOf(other.item) !== "marking" && other.shapes.some((shape) => boxesMeet(shape.box, floor)),
          ) ||
        pen.taken.some((other) => boxesMeet(other, boxOf(corners)));
      if (isTaken) continue;
      write(pen, lines, at, { size: SIZE, colour: pen.colours.ink });
      pen.taken.push(boxOf(corners));
      return true;
    }
  }
  return false;
}
