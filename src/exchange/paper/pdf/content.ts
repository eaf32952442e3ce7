import type { Font } from "fontkit";
import { heading } from "../../../geometry/point.ts";
import {
  brief,
  channelsOf,
  type Mark,
  MITRE_LIMIT,
  type Page,
  type PathMark,
  type Step,
  type TextMark,
} from "../page.ts";
import { EmbeddedFont } from "./embedded-font.ts";

const OPERATORS = { M: "m", L: "l", C: "c", Z: "h" };

const numbers = (values: number[]): string => values.map(brief).join(" ");
const rgb = (colour: string): string => numbers(channelsOf(colour).map((channel) => channel / 255));
const pathOf = (steps: Step[]): string =>
  steps.map(([command, ...coordinates]) => `${numbers(coordinates)} ${OPERATORS[command]}`).join(" ");

/** Writes pages as content streams, and gathers the resources that they name. */
export class Content {
  readonly fonts = new Map<Font, EmbeddedFont>();
  /** By the name of their graphics state. */
  readonly opacities = new Map<string, number>();

  of({ height, marks }: Page): string {
    return [`1 0 0 -1 0 ${brief(height)} cm ${MITRE_LIMIT} M`, ...marks.map((mark) => this.mark(mark))].join("\n");
  }

  private mark(mark: Mark): string {
    if (mark.kind === "path") return this.path(mark);
    if (mark.kind === "text") return this.text(mark);
    const inside = mark.marks.map((each) => this.mark(each)).join("\n");
    return `q ${pathOf(mark.steps)} ${mark.evenOdd ? "W*" : "W"} n\n${inside}\nQ`;
  }

  private path({ steps, fill, stroke, opacity = 1 }: PathMark): string {
    const parts = ["q"];
    if (opacity < 1) {
      const name = `A${Math.round(opacity * 1000)}`;
      this.opacities.set(name, brief(opacity));
      parts.push(`/${name} gs`);
    }
    if (fill) parts.push(`${rgb(fill)} rg`);
    if (stroke) parts.push(`${rgb(stroke.colour)} RG ${brief(stroke.width)} w`);
    if (stroke?.round) parts.push("1 J 1 j");
    if (stroke?.dash) parts.push(`[${numbers(stroke.dash)}] 0 d`);
    return [...parts, pathOf(steps), fill ? (stroke ? "B" : "f") : "S", "Q"].join(" ");
  }

  /** Each glyph is nudged from where the one before would leave it to where it was shaped. */
  private text({ line, at, size, colour, turn = 0 }: TextMark): string {
    const [cos, sin] = heading(turn);
    let out = `BT ${rgb(colour)} rg ${numbers([cos, sin, sin, -cos, ...at])} Tm [`;
    let present: Font | undefined;
    let [pen, rise] = [0, 0];
    for (const { font, glyph, x, y } of line.glyphs) {
      const embedded = this.fonts.get(font) ?? new EmbeddedFont(font, `F${this.fonts.size + 1}`);
      this.fonts.set(font, embedded);
      if (font !== present || y !== rise) out += `] TJ /${embedded.key} ${brief(size)} Tf ${brief(y * size)} Ts [`;
      const nudge = brief((pen - x) * 1000);
      out += `${nudge === 0 ? "" : nudge}<${embedded.codeOf(glyph)}>`;
      [present, pen, rise] = [font, x + glyph.advanceWidth / font.unitsPerEm, y];
    }
    return `${out}] TJ ET`.replace("[] TJ ", "").replaceAll("><", "");
  }
}
