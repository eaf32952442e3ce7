import { type Box, boxesMeet } from "../../../geometry/box.ts";
import type { Pen } from "../../canvas/paint/pen.ts";
import { LINE_HEIGHT, widthOf, write } from "../../canvas/paint/text.ts";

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

/** Sentences on a plate that points at a box of the plan, from above or else from below, clear of other plates. */
export function callout(pen: Pen, sentences: string[], about: Box, colour: string): void {
  if (!boxesMeet(about, pen.visible)) return;
  const { size, padding, gap, clear } = CALLOUT;
  const lines = sentences.flatMap((sentence) => wrapped(pen, sentence));
  const width = Math.max(...lines.map((line) => widthOf(pen, line))) * size + 2 * padding;
  const height = lines.length * size * LINE_HEIGHT + 1.5 * padding;
  const [[left, top], [right, bottom]] = [pen.pixel([about.minX, about.minY]), pen.pixel([about.maxX, about.maxY])];
  const middle = (left + right) / 2;
  const minX = Math.max(4, Math.min(middle - width / 2, pen.view.width - width - 4));
  const [above, below] = [top - gap - height, Math.min(bottom + gap, pen.view.height - height - 4)].map((minY) => ({
    minX,
    minY,
    maxX: minX + width,
    maxY: minY + height,
  }));
  const box = (above.minY < clear ? [below] : [above, below]).find(
    (each) => !pen.taken.some((other) => boxesMeet(each, other)),
  );
  if (!box) return;
  pen.taken.push(box);
  const [edge, tip] = box === above ? [box.maxY, box.maxY + gap - 2] : [box.minY, box.minY - gap + 2];
  const { context } = pen;
  context.beginPath();
  context.roundRect(minX, box.minY, width, height, 6);
  context.moveTo(middle - 7, edge);
  context.lineTo(middle, tip);
  context.lineTo(middle + 7, edge);
  pen.ink({ fill: colour });
  write(pen, lines, [minX + width / 2, box.minY + height / 2], { size, colour: pen.colours.surface });
}
