import { LINE_HEIGHT, widthOf, write } from "../../../drawing/text.ts";
import { type Box, boxCentre, boxesMeet, boxOf } from "../../../geometry/box.ts";
import type { Pen } from "../../canvas/paint/pen.ts";

/** In pixels. `clear` keeps it from under the tool bar. */
const CALLOUT = { size: 12, width: 250, padding: 8, gap: 10, clear: 56 };

function wrapped(pen: Pen, text: string): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(pen, longer) * CALLOUT.size <= CALLOUT.width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

function paintPlate(pen: Pen, { minX, minY, maxX, maxY }: Box, tipX: number, pointsDown: boolean, fill: string): void {
  const { context } = pen;
  const [edge, reach] = pointsDown ? [maxY, CALLOUT.gap - 2] : [minY, 2 - CALLOUT.gap];
  context.beginPath();
  context.roundRect(minX, minY, maxX - minX, maxY - minY, 6);
  context.moveTo(tipX - 7, edge);
  context.lineTo(tipX, edge + reach);
  context.lineTo(tipX + 7, edge);
  pen.ink({ fill });
}

/** Sentences on a plate that points at a box of the plan, from above or else from below, clear of other plates. */
export function callout(pen: Pen, sentences: string[], about: Box, colour: string): void {
  if (!boxesMeet(boxOf([boxCentre(about)]), pen.visible)) return;
  const { size, padding, gap, clear } = CALLOUT;
  const paragraphs = sentences.map((sentence) => wrapped(pen, sentence));
  const heights = paragraphs.map((lines) => lines.length * size * LINE_HEIGHT + padding);
  const width = Math.max(...paragraphs.flat().map((line) => widthOf(pen, line))) * size + 2 * padding;
  const height = heights.reduce((sum, each) => sum + each, padding / 2);
  const [[left, top], [right, bottom]] = [pen.pixel([about.minX, about.minY]), pen.pixel([about.maxX, about.maxY])];
  const middle = (left + right) / 2;
  const minX = Math.max(4, Math.min(middle - width / 2, pen.view.width - width - 4));
  // The second place above leaves room for a name over the top seat.
  const above = [top - gap - height, top - gap - height - 28].filter((minY) => minY >= clear);
  const box = [...above, Math.min(bottom + gap, pen.view.height - height - 4)]
    .map((minY) => ({ minX, minY, maxX: minX + width, maxY: minY + height }))
    .find((each) => !pen.taken.some((other) => boxesMeet(each, other)));
  if (!box) return;
  pen.taken.push(box);
  paintPlate(pen, box, middle, box.maxY < top, colour);
  let y = box.minY + padding / 4;
  for (const [i, lines] of paragraphs.entries()) {
    write(pen, lines, [minX + width / 2, y + heights[i] / 2], { size, colour: pen.colours.surface });
    y += heights[i];
  }
}
