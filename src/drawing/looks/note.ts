import { rectangle, type Shape } from "../../geometry/shape.ts";
import type { Note } from "../../plan/items/note.ts";
import { LINE_HEIGHT, write } from "../text.ts";
import type { Look } from "./look.ts";

/** The height of the lettering, in millimetres of floor. */
const SIZE = 260;
const MOST_LINES = 12;

/** Wrapped at 36 characters, between words where it can be. */
function linesOf({ text }: Note): string[] {
  const lines = text.match(/\S.{0,35}(?=\s|$)|\S{36}/gu) ?? ["…"];
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), "…"] : lines;
}

export const note: Look<Note> = {
  level: () => "marker",
  turns: true,
  body(item): Shape[] {
    const lines = linesOf(item);
    const longest = Math.max(...lines.map((line) => line.length));
    return [rectangle(item, (longest * 0.55 + 1) * SIZE, (lines.length * LINE_HEIGHT + 0.5) * SIZE)];
  },
  paint(pen, { item, shapes }): void {
    pen.shapes(shapes, { fill: pen.colours.surface, opacity: 0.85, stroke: pen.colours.line });
    const lettering = { size: SIZE * pen.zoom, colour: pen.colours["ink-soft"], turn: item.rotation };
    write(pen, linesOf(item), pen.pixel([item.x, item.y]), lettering);
  },
};
