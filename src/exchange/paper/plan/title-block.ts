import { scaleBarWithin } from "../../../drawing/scale-bar.ts";
import type { Box } from "../../../geometry/box.ts";
import type { Units } from "../../../geometry/length.ts";
import type { Point } from "../../../geometry/point.ts";
import { boxAt, INKS, type Mark, panel, rule, type Stroke } from "../page.ts";
import { MM } from "../sizes.ts";
import { clipped, type Lettering, textAt } from "../type/text.ts";
import type { Typesetter } from "../type/typesetter.ts";

export const TITLE_BLOCK_HEIGHT = 46;
export const FRAME: Stroke = { colour: INKS.ink, width: 0.6 };

export interface Cell {
  caption: string;
  value: string;
  detail: string;
  colour?: string;
  /** Its part of the width, against the other cells'. */
  share: number;
}

const PADDING = 7;
const SMALL: Lettering = { size: 7.5, colour: INKS["ink-soft"] };

/** Cells side by side across a box. A long value is lettered smaller before it is cut short. */
export function titleBlock(type: Typesetter, cells: Cell[], { minX, minY, maxX, maxY }: Box): Mark[] {
  const unit = (maxX - minX) / cells.reduce((sum, { share }) => sum + share, 0);
  let left = minX;
  const marks = cells.flatMap(({ caption, value, detail, colour, share }) => {
    const [x, width] = [left + PADDING, share * unit - 2 * PADDING];
    const line = (text: string, down: number, { size, ...rest }: Lettering): Mark => {
      const fitted = {
        ...rest,
        size: Math.max(size * 0.7, Math.min(size, (width - 0.1) / type.widthOf(text, rest.bold))),
      };
      return textAt(clipped(type, text, width, fitted), [x, minY + down], fitted);
    };
    const divider = rule(
      [
        [left, minY],
        [left, maxY],
      ],
      FRAME,
    );
    left += share * unit;
    return [
      divider,
      line(caption.toUpperCase(), 11.5, { ...SMALL, size: 6.5 }),
      line(value, 26.5, { size: 12, bold: true, colour }),
      line(detail, 38.5, SMALL),
    ];
  });
  return [
    rule(
      [
        [minX, minY],
        [maxX, minY],
      ],
      FRAME,
    ),
    ...marks,
  ];
}

/** The most that a scale bar takes, in points, with its figures. */
export const SCALE_BAR_WIDTH = 190;
const STRIPES = 5;

/** A chequered bar of a round length, which ends at the right of the point given. */
export function scaleBar(type: Typesetter, [right, middle]: Point, ratio: number, units: Units): Mark[] {
  const { text, millimetres } = scaleBarWithin(((SCALE_BAR_WIDTH - 45) * ratio) / MM, units);
  const lettering = { ...SMALL, align: "right" } as const;
  const figure = textAt(type.line(text), [right, middle + 2.7], lettering);
  const length = (millimetres * MM) / ratio;
  const left = figure.at[0] - 4 - length;
  const stripes = Array.from({ length: STRIPES }, (_, i) =>
    panel(boxAt([left + (i * length) / STRIPES, middle - 2], length / STRIPES, 4), {
      fill: i % 2 ? INKS.paper : INKS.ink,
      stroke: { ...FRAME, width: 0.3 },
    }),
  );
  return [textAt(type.line("0"), [left - 4, middle + 2.7], lettering), ...stripes, figure];
}
