import type { Point } from "../../../geometry/point.ts";
import { INKS, type TextMark } from "../page.ts";
import { type Line, lettersOf, plain, type Typesetter } from "./typesetter.ts";

export interface Lettering {
  /** In points. */
  size: number;
  bold?: boolean;
  colour?: string;
  align?: "left" | "centre" | "right";
}

/** From one baseline to the next, as a multiple of the size. */
export const LEADING = 1.35;

/** Pieces no wider than `room`: the words of a text, or the letters of a word that is too long for a line. */
const piecesOf = (text: string, room: number, measure: (text: string) => number): string[] =>
  (text.match(/ ?[^ ]+/g) ?? []).flatMap((word) => {
    if (measure(word) <= room) return [word];
    const letters = lettersOf(word);
    return letters[0] === " " ? [` ${letters[1]}`, ...letters.slice(2)] : letters;
  });

/** All of a text, in lines no wider than `width` points. */
export function wrap(type: Typesetter, text: string, width: number, { size, bold }: Lettering): Line[] {
  const measure = (piece: string): number => type.widthOf(piece, bold) * size;
  const whole = plain(text);
  if (measure(whole) <= width) return [type.line(whole, bold)];
  const space = measure("a a") - 2 * measure("a");
  const lines = [""];
  let used = 0;
  for (const piece of piecesOf(whole, width, measure)) {
    const more = measure(piece) + (piece.startsWith(" ") ? space : 0);
    if (used > 0 && used + more > width) {
      lines.push(piece);
      used = measure(piece);
    } else {
      lines[lines.length - 1] += piece;
      used += more;
    }
  }
  return lines.map((line) => type.line(line, bold, whole));
}

/** One line, with an ellipsis if the text is too long for it. Never for a person's name. */
export function clipped(type: Typesetter, text: string, width: number, lettering: Lettering): Line {
  const [first, second] = wrap(type, text, width, lettering);
  if (!second) return first;
  const [shorter] = wrap(type, first.text, width - lettering.size, lettering);
  return type.line(`${shorter.text}…`, lettering.bold, text);
}

/** Sets a line on the baseline through a point, which is at its left, its centre or its right. */
export function textAt(line: Line, [x, y]: Point, { size, colour = INKS.ink, align = "left" }: Lettering): TextMark {
  const lead = { left: 0, centre: 0.5, right: 1 }[align] * line.width * size;
  return { kind: "text", line, at: [x - lead, y], size, colour };
}
