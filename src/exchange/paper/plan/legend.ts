import type { Report } from "../../../audit/report.ts";
import { LEVEL_WORDS } from "../../../audit/words.ts";
import { paintSign } from "../../../drawing/findings.ts";
import { hatch } from "../../../drawing/looks/area.ts";
import { DASHED, type Pen, type Style } from "../../../drawing/pen.ts";
import type { Scene } from "../../../drawing/scene.ts";
import { arrow, badge } from "../../../drawing/symbols.ts";
import { formatLength } from "../../../geometry/length.ts";
import type { Point } from "../../../geometry/point.ts";
import { rectangleCorners } from "../../../geometry/shape.ts";
import { type Item, presenceOf } from "../../../plan/item.ts";
import { boxAt, INKS, type Mark } from "../page.ts";
import { MM } from "../sizes.ts";
import { type Lettering, textAt } from "../type/text.ts";
import type { Typesetter } from "../type/typesetter.ts";
import { PaperPen, PIXEL } from "./pen.ts";

/** Its sample is painted about the origin, by a pen whose millimetres are pixels. */
export type Entry = [text: string, sample: (pen: Pen) => void];

const SWATCH = rectangleCorners(24, 14);
export const swatch =
  (style: Style) =>
  (pen: Pen): void =>
    pen.polygon(SWATCH, style);
const pointer =
  (stroke: string) =>
  (pen: Pen): void =>
    arrow(
      pen,
      [
        [-10, 0],
        [10, 0],
      ],
      { stroke, width: 1.5 },
    );

function keepClear(pen: Pen): void {
  hatch(pen, SWATCH, INKS.ink);
  pen.polygon(SWATCH, { stroke: INKS["ink-soft"], dash: DASHED });
}

const ribbon = (pen: Pen): void => pen.polygon(SWATCH, { fill: pen.tint(INKS.pass, 13) });

/** Only what is on this plan. */
export function legendOf({ plan, limits, units }: Scene, checks?: Pick<Report, "routes" | "findings">): Entry[] {
  const has = (test: (item: Item) => boolean | undefined): boolean => plan.items.some(test);
  const entries: [shown: boolean | undefined, ...Entry][] = [
    [true, "Wall or column", swatch({ fill: INKS.wall })],
    [
      has((item) => presenceOf(item) === "furniture"),
      "Furniture",
      swatch({ fill: INKS.furniture, stroke: INKS["ink-soft"] }),
    ],
    [has((item) => item.type === "door" && item.entrance), "Entrance", pointer(INKS.accent)],
    [has((item) => item.type === "door" && item.exit), "Exit", pointer(INKS.ink)],
    [has((item) => item.type === "zone" && item.use === "keep-clear"), "Keep clear", keepClear],
    [
      has((item) => item.type === "station" || (item.type === "table" && item.accessible)),
      "A wheelchair must reach",
      (pen) => badge(pen, "wheelchair", [0, 0], 18, INKS.accent),
    ],
    [
      checks?.routes.some(({ ok }) => ok),
      `Wheelchair route, ${formatLength(limits["route-width"], units)} wide`,
      ribbon,
    ],
    ...(["fail", "review"] as const).map((level): [boolean | undefined, ...Entry] => [
      checks?.findings.some((finding) => finding.level === level),
      LEVEL_WORDS[level],
      (pen) => paintSign(pen, level, [0, 0], INKS[level]),
    ]),
  ];
  return entries.flatMap(([shown, ...entry]) => (shown ? [entry] : []));
}

export const LEGEND_HEIGHT = 16;
const SAMPLE = 18;
const GAP = 9;

/** In one row from a top left corner, lettered small enough to fit its `width`. */
export function legendMarks(type: Typesetter, entries: Entry[], [left, top]: Point, width: number): Mark[] {
  const letters = entries.reduce((sum, [text]) => sum + type.widthOf(text), 0);
  const size = Math.min(7.5, (width + GAP - entries.length * (SAMPLE + GAP)) / letters);
  const lettering: Lettering = { size, colour: INKS["ink-soft"] };
  let x = left;
  return entries.flatMap(([text, sample]) => {
    const pen = new PaperPen(type, boxAt([x, top], SAMPLE - 2, LEGEND_HEIGHT), [0, 0], MM / PIXEL);
    sample(pen);
    const caption = textAt(type.line(text), [x + SAMPLE, top + LEGEND_HEIGHT / 2 + size * 0.35], lettering);
    x += SAMPLE + caption.line.width * size + GAP;
    return [pen.drawn, caption];
  });
}
